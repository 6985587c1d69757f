//! What a player has earned outside any one game: the daily history, the Expedition's record, feats and the codex.
//!
//! A profile is lines of text, one to a result, and only grows. Damage costs one line, two profiles merge in either
//! order, and a line that this release cannot read is kept as it is, for one that can.

mod lines;
mod lore;
mod results;
mod unlocks;

pub use lines::Profile;
pub use results::{DailyResult, ExpeditionResult};
pub use unlocks::Unlock;
