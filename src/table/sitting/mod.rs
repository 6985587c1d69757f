//! One replica, its socket and its slot.

mod errands;
mod forks;
mod hearing;
mod line;
mod orders;
mod state;

pub use state::{Opener, Role, Sitting};
