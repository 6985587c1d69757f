//! One folder for each screen, and for each dialog that any screen can open. None imports another.

pub mod board;
pub mod codex;
pub mod daily;
pub mod help;
pub mod party;
pub mod replay;
pub mod result;
pub mod route;
pub mod saves;
pub mod seats;
pub mod seed;
pub mod settings;
pub mod study;
pub mod title;
