//! Parts that know the open game and appear on more than one screen.

pub mod coach;
pub mod exit;
pub mod notices;
pub mod party_picker;
pub mod planner;
pub mod share;
