//! The one stack of everything that lies over a screen. It owns the dialogs, Back, Escape, the focus and the guard
//! against stray presses. `stack` and `guard` decide, and the other files carry that out in the page.

mod controls;
mod focus;
mod guard;
mod layers;
mod modality;
mod notices;
mod presses;
mod stack;
mod state;

pub use layers::{on_back, screen_changed, show_dialog, watch};
pub use notices::{NoticeBoard, Notices, announce};
pub use presses::{is_ignoring_presses, shield_tap};
pub use state::{Panel, close_panel, foreground, has_dialog, open_panel, panels};
