//! Which game is open: joins the slots of `storage` to the controller of `play`, through reloads and links.

mod actions;
pub mod address;
mod archive;
pub mod calendar;
mod context;
mod copy;
pub mod link;
mod startup;
mod tables;

pub use archive::Imported;
pub use context::{NewGame, Picker, Session, use_session};
pub use startup::link as link_links;
