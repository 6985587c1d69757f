//! An Expedition's map, its ranks, and the record of the way that a party has taken.

mod map;
mod ranks;
mod run;

pub use map::{Act, Stop};
pub(crate) use map::{draw, follow, ways_on};
pub use ranks::Rank;
pub(crate) use run::{Decision, Run, Stage, Terms};
