//! What must be true of any fight. Imports are held to it, and so is every step of a soak.

mod fight;
mod marks;
mod rooms;
mod setup;

pub(crate) use setup::ids;
