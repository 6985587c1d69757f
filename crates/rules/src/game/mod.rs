//! One adventure, from its set-up to its outcome.

mod checks;
mod play;
mod played;

pub(crate) use play::Checkpoint;
pub use play::{Frame, Game};
pub(crate) use played::PlayedCommands;
