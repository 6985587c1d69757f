//! The parts that screens are made of.

pub mod art;
pub mod button;
pub mod dialog;
pub mod press;
pub mod segmented;
pub mod toast;
