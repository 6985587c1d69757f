//! Resolution: commands push steps, and steps run until one needs a choice.

mod casting;
mod combat;
mod commands;
mod delve;
mod edges;
mod effects;
mod floor;
mod foresight;
mod immunity;
mod knacks;
mod marks;
mod masteries;
mod monsters;
mod movement;
mod muster;
mod offerer;
mod offers;
mod placing;
mod prompt;
mod prospects;
mod secrets;
mod spoils;
mod state;
mod step;
mod tricks;
mod turn;

pub use offerer::Offers;
pub use offers::ActionSheet;
pub(crate) use secrets::Secrets;
pub(crate) use state::{OnEvent, State};
pub(crate) use step::{Pending, Step};
