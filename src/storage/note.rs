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
    /// The fragment of a link that has been followed, but not yet started or dismissed.
    Link,
    /// This and the next two are where earlier releases keep results. They are only read.
    DailyHistory,
    FirstDailyHistory,
    Expeditions,
    /// Changes with the profile, to tell the other tabs.
    ProfileLength,
    /// Present once the player has been told that a home screen has storage of its own.
    HomeScreenTold,
    /// Present once this browser's saves have taken in the server's copy of them.
    HasServersCopy,
    /// What this player last called themselves at a table.
    PlayerName,
    /// The release that this tab has already reloaded from, to match a server's.
    UpdatedFrom,
}

impl Note {
    pub(super) const EARLIER_RESULTS: [Self; 3] =
        [Self::DailyHistory, Self::FirstDailyHistory, Self::Expeditions];

    pub fn read(self) -> Option<String> {
        self.area()?.get_item(self.key()).ok()?
    }

    /// Whether the browser took it.
    pub fn write(self, text: &str) -> bool {
        self.area().is_some_and(|area| area.set_item(self.key(), text).is_ok())
    }

    pub fn clear(self) {
        self.area().and_then(|area| area.remove_item(self.key()).ok());
    }

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Open => "emberdeep.open",
            Self::Tutorial => "emberdeep.tutorial",
            Self::Replay => "emberdeep.replay",
            Self::ReplayStep => "emberdeep.replay-step",
            Self::Link => "emberdeep.link",
            Self::DailyHistory => "emberdeep.daily-results",
            Self::FirstDailyHistory => "emberdeep.daily",
            Self::Expeditions => "emberdeep.expeditions",
            Self::ProfileLength => "emberdeep.profile-length",
            Self::HomeScreenTold => "emberdeep.home-screen-told",
            Self::HasServersCopy => "emberdeep.has-servers-copy",
            Self::PlayerName => "emberdeep.player-name",
            Self::UpdatedFrom => "emberdeep.updated-from",
        }
    }

    fn area(self) -> Option<web_sys::Storage> {
        match self {
            Self::DailyHistory
            | Self::FirstDailyHistory
            | Self::Expeditions
            | Self::ProfileLength
            | Self::HasServersCopy
            | Self::PlayerName
            | Self::HomeScreenTold => window().local_storage().ok()?,
            Self::Open
            | Self::Tutorial
            | Self::Replay
            | Self::ReplayStep
            | Self::Link
            | Self::UpdatedFrom => window().session_storage().ok()?,
        }
    }
}
