//! Saves and replays as they are stored. It is generic over serde, so each platform brings one JSON reader of its own.
//!
//! Each format version has a module of stored shapes. Reading goes through every later version to the live types,
//! which are then checked; only the latest version is written.

mod archive;
mod digest;
mod error;
mod file;
pub(crate) mod limits;
mod link;
mod v1;
mod v1_to_v2;
pub(crate) mod v2;
mod validate;

pub use archive::{Archive, ArchivedSlot};
pub use digest::content_digest;
pub use error::LoadError;
pub use file::decode_file;
pub use limits::MAX_FILE_BYTES;
pub use link::unpack_link;
pub(crate) use validate::are_distinct;
