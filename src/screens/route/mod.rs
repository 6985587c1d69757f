//! The Expedition: setting out, the route between its floors, and how a floor or the whole of it ended.

mod ending;
mod gift;
mod kit;
mod map;
mod notes;
mod outset;
mod record;
mod result;
mod screen;
mod trail;

pub use outset::Outset;
pub use result::FloorResult;
pub use screen::RouteScreen;
