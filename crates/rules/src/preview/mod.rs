//! What a command would do. The real engine plays it on a copy, so a preview and its result cannot disagree.

mod forecast;
mod reprisals;
mod tree;

pub use forecast::Forecast;
pub(crate) use forecast::{Entry, Given};
pub use tree::Branch;
pub(crate) use tree::Trial;
