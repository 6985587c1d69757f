//! The rows round the dungeon.

mod action_bar;
mod aiming;
mod combat_result_display;
mod controls;
mod herald;
mod line;
mod log;
mod meters;
mod onlook;
mod plans;
mod preview;
mod second_die;
mod spent_turn;
mod status_bar;
mod story;
mod tellings;
mod turn_order;

pub use action_bar::ActionBar;
pub use controls::{TurnControls, ViewControls};
pub use line::Line;
pub use onlook::Onlook;
pub use status_bar::StatusBar;
pub use turn_order::TurnOrder;
