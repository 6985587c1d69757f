//! Sharing with no server: links, replays as files, and the daily dungeon's record.

mod copy;
pub mod daily_history;
mod deflate;
pub mod link;
mod result;

pub use copy::CopyButton;
pub use result::{ReplayActions, ShareReplay, ShareResult};
