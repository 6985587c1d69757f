//! How the route's parts read the open Expedition and move it on.

use emberdeep_rules::{Expedition, RouteCommand};

use crate::overlays;
use crate::widgets::planner::Planner;

#[derive(Clone, Copy)]
pub struct Trail {
    pub planner: Planner,
}

impl Trail {
    pub fn open() -> Self {
        Self { planner: Planner::of_open_playthrough() }
    }

    /// A tracked read, as [`Planner::read`] is.
    pub fn read<T: Default>(self, query: impl FnOnce(Expedition) -> T) -> T {
        self.planner.read(|playthrough| playthrough.expedition().map(query).unwrap_or_default())
    }

    /// If the rules refuse, the player is told why.
    pub fn travel(self, command: RouteCommand) {
        if self.planner.apply(command) {
            // The next stop's buttons come up under the finger.
            overlays::shield_tap();
        }
    }
}

pub fn act_name(act: usize) -> String {
    format!("Act {}", act + 1)
}
