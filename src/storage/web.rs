//! Small notes in Web Storage, which a browser may withhold: losing one never loses a save.

use leptos::prelude::window;

#[derive(Clone, Copy)]
pub enum Note {
    /// What this tab had open, so that a reload returns there. The crash page clears it.
    Open,
    /// The tutorial in progress, which takes no slot.
    Tutorial,
    /// The replay being watched, and how far.
    Replay,
    ReplayStep,
    DailyHistory,
}

impl Note {
    pub fn read(self) -> Option<String> {
        self.area()?.get_item(self.key()).ok()?
    }

    pub fn write(self, text: &str) {
        self.area().and_then(|area| area.set_item(self.key(), text).ok());
    }

    pub fn clear(self) {
        self.area().and_then(|area| area.remove_item(self.key()).ok());
    }

    fn key(self) -> &'static str {
        match self {
            Self::Open => "emberdeep.open",
            Self::Tutorial => "emberdeep.tutorial",
            Self::Replay => "emberdeep.replay",
            Self::ReplayStep => "emberdeep.replay-step",
            Self::DailyHistory => "emberdeep.daily",
        }
    }

    fn area(self) -> Option<web_sys::Storage> {
        match self {
            Self::DailyHistory => window().local_storage().ok()?,
            _ => window().session_storage().ok()?,
        }
    }
}
