//! The screen on which an adventure is played.
//!
//! Data flows one way. `state` holds the situation and the selection, `model` turns them into plain values,
//! components draw those, and whatever the player does comes back to `state` as one `Input`.

mod camera;
mod cards;
mod dialogs;
mod dungeon;
mod entry;
mod frame;
mod game_board;
mod hud;
mod keyboard;
mod model;
mod state;
mod terrain;

pub use game_board::GameBoard;
pub use model::shortcuts::SHORTCUTS;
