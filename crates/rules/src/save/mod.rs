//! Saves and replays as they are stored. It is generic over serde, so each platform brings one JSON reader of its own.
//!
//! Each format version has a module of stored shapes. Reading goes through every later version to the live types,
//! which are then checked; only the latest version is written.

mod archive;
mod digest;
mod file;
mod link;
mod v1;
mod v1_to_v2;
pub(crate) mod v2;

pub use archive::{Archive, ArchivedSlot};
pub use digest::content_digest;
pub use file::decode_file;
pub use link::unpack_link;
