//! Every screen but the board, and the dialogs that belong to them.

pub mod challenge_banner;
pub mod daily;
pub mod party;
mod party_picker;
mod planner;
pub mod replay;
pub mod result;
pub mod saves;
pub mod seed;
pub mod settings;
pub mod study;
pub mod title;
