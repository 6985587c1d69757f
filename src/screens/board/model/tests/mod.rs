//! The board played without a browser: inputs go in, and models are read.

mod fights;
mod guidance;
mod questions;
mod rig;
mod targeting;
