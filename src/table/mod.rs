//! Games that live on a server. The protocol's replica decides; this joins it to a socket, a slot and the controller.

mod context;
pub mod net;
mod news;
mod pass;
mod seat;
mod sitting;
pub mod update;
mod visits;

pub use context::{Connection, Fork, Knock, Ping, Table, use_table};
pub use news::proposed;
pub use pass::Pass;
pub use visits::WayIn;
