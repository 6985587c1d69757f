//! The board played without a browser: inputs go in, and models are read.

mod fights;
mod guidance;
mod meters;
mod presses;
mod questions;
pub mod rig;
mod rows;
mod taps;
mod targeting;
mod tips;
