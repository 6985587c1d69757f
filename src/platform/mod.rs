//! The browser's services, with nothing of the game in them.

pub mod back_button;
pub mod settings;
pub mod sound;
