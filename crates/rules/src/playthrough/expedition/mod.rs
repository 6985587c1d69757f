//! The Expedition: three acts of branching stops, with one life.
//!
//! Only the way that the party took is stored. The map, the floors and the stories' rolls follow from the seed.

mod boons;
mod dilemmas;
mod floors;
mod fortunes;
mod standing;
mod travel;

pub use dilemmas::{Dilemma, Gamble, Sequel, Way};
pub use floors::Reward;
pub use standing::Expedition;
