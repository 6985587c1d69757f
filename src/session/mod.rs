//! Which game is open: joins the slots of `storage` to the controller of `play`, through reloads and links.

mod actions;
pub mod address;
mod context;
pub mod daily_history;
mod daily_results;
mod deflate;
pub mod expeditions;
pub mod link;
mod standing;
mod startup;

pub use context::{NewGame, Picker, Session, use_session};
pub use daily_results::DailyResult;
