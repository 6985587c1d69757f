//! The screen on which an adventure is played.

mod aim;
mod cards;
mod dialogs;
mod dungeon;
mod game_board;
mod geometry;
mod hud;
mod keyboard;
mod speech;
mod table;
mod terrain;

pub use game_board::GameBoard;
pub use keyboard::SHORTCUTS;
