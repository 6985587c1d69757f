//! The browser's services, with nothing of the game in them.

pub mod dom;
pub mod frames;
pub mod history;
pub mod home_screen;
pub mod late;
pub mod resize;
pub mod settings;
pub mod sound;
pub mod waits;
