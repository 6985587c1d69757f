//! One file of the profile and every slot.

use super::file::{has_format, read, version_of};
use crate::LoadError;
use crate::Profile;
use crate::command::require;
use serde::{Deserialize, Deserializer, Serialize};

const VERSION: u32 = 1;
/// Several times what an export holds. Each may cost the player a question.
const MAX_SLOTS: usize = 50;

#[derive(Debug, PartialEq)]
pub struct Archive {
    pub profile: Profile,
    /// From the one played longest ago.
    pub slots: Vec<ArchivedSlot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArchivedSlot {
    pub slot: String,
    /// Milliseconds since 1970.
    pub played_at: f64,
    /// As the slot held it, whether or not it can be read.
    pub save: String,
}

#[derive(Serialize, Deserialize)]
struct ArchiveFile {
    format: String,
    version: u32,
    profile: Vec<String>,
    slots: Vec<ArchivedSlot>,
}

impl Archive {
    pub const FORMAT: &str = "emberdeep-everything";

    pub fn save(self) -> impl Serialize {
        let profile = self.profile.text().lines().map(String::from).collect();
        ArchiveFile { format: Self::FORMAT.into(), version: VERSION, profile, slots: self.slots }
    }

    /// Each game is left for [`Playthrough::load`](crate::Campaign::load), so that a bad one costs only itself.
    pub fn load<'de, D: Deserializer<'de>>(open: impl Fn() -> D) -> Result<Self, LoadError> {
        if !has_format(open(), Self::FORMAT) {
            return Err(LoadError::NotASave);
        }
        version_of(open(), VERSION)?;
        let ArchiveFile { profile, slots, .. } = read(open())?;
        require(slots.len() <= MAX_SLOTS, "It holds more slots than a browser has.")?;
        Ok(Self { profile: Profile::read(&profile.join("\n")), slots })
    }
}
