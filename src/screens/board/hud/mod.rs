//! The bars and panels round the dungeon.

mod action_bar;
mod combat_result_display;
mod controls;
mod extras;
mod herald;
mod log;
mod meters;
mod notices;
mod preview;
mod room;
mod status_bar;
mod story;
mod tip_line;

pub use action_bar::ActionBar;
pub use controls::{TurnControls, ViewControls};
pub use log::Log;
pub use notices::Notices;
pub use preview::Preview;
pub use room::RoomLine;
pub use status_bar::StatusBar;
pub use tip_line::TipLine;
