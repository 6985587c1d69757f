//! The ground: tiles, ways across them, sight and the shapes of marks.

mod flood;
mod layout;
mod shapes;
mod sight;

pub use flood::Distances;
pub(crate) use flood::{Flood, Passage};
pub(crate) use layout::{Board, Laid, MAX_TILES, post};
