//! The open game and its playback. Only `host` touches the browser, so the rest is tested natively.

mod beat;
mod companions;
mod company;
mod controller;
mod following;
mod host;
mod notices;
mod playback;
mod stage;
#[cfg(test)]
pub mod testing;
pub mod thinking;

pub use beat::{Landing, Strike};
pub use company::Remote;
pub use controller::{Controller, use_controller};
pub use notices::{Caption, CaptionKind, DrawnEncounter, Roll};
pub use stage::Stage;
