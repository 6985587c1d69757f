//! The screen on which an adventure is played.
//!
//! Data flows one way. `state` holds the situation and the selection, `model` turns them into plain values,
//! components draw those, and whatever the player does comes back to `state` as one `Input`.

mod adviser;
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
mod rehearsal;
mod state;
mod terrain;

pub use dialogs::link as link_dialogs;
pub use game_board::GameBoard;
pub use model::shortcuts::SHORTCUTS;
pub use rehearsal::rehearse;
