//! What is on the board, and pure questions about it. Each layer above has a type of its own that reads a [`View`]:
//! what is on offer, what would come of it, and the models and words that show it.

mod chances;
mod deeds;
mod exits;
mod foresight;
mod joint;
mod knacks;
pub(crate) mod level;
mod marks;
mod masteries;
mod objective;
mod pieces;
mod position;
mod stats;
mod table;
mod tactics;
mod takers;
mod targets;
mod tricks;
mod walking;
mod waves;

pub(crate) use chances::Chances;
pub use exits::ExitSheet;
pub use foresight::Beyond;
pub(crate) use foresight::Foresight;
pub(crate) use knacks::Adept;
pub use marks::MarkSheet;
pub use objective::Tally;
pub use pieces::Sign;
pub(crate) use pieces::{
    Body, Cast, Claim, Deeds, Exit, Feature, Hero, MAX_MONSTERS, Mark, Monster, Turn, Wave,
};
pub use stats::percent_to_hit;
pub(crate) use stats::{listed, summed};
pub use table::View;
pub(crate) use tactics::Aimed;
pub use tactics::Threat;
pub use walking::Reach;
pub use waves::WaveSheet;
