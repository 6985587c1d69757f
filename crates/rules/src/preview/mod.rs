//! What a command would do. The real engine plays it on a copy, so a preview and its result cannot disagree.

mod approach;
mod forecast;
mod harm;
mod previewer;
mod prospect;
mod pushes;
mod reprisals;
mod tree;

pub use approach::Approach;
pub use forecast::Forecast;
pub(crate) use forecast::{Entry, When};
pub use harm::Harm;
pub use previewer::Previewer;
pub use prospect::Prospect;
pub use pushes::Push;
pub use tree::Branch;
pub(crate) use tree::Trial;
