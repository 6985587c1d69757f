//! Whole files: what they start with, and which version reads the rest.

use super::{LoadError, v1, v2};
use crate::replay::Recording;
use crate::{Campaign, HeroId, Replay};
use serde::{Deserialize, Deserializer, Serialize};

const SAVE_FORMAT: &str = "emberdeep-save";
const REPLAY_FORMAT: &str = "emberdeep-replay";
/// Of saves and replays alike.
const VERSION: u32 = 2;
/// A reader quotes the offending value, which may be any length.
const MAX_CAUSE_CHARS: usize = 200;

/// Reads a stored shape. A refusal starts with the path of the field at fault.
pub(super) fn read<'de, T: Deserialize<'de>>(from: impl Deserializer<'de>) -> Result<T, LoadError> {
    serde_path_to_error::deserialize(from)
        .map_err(|error| misread(error.path(), &error.inner().to_string()))
}

fn misread(path: &serde_path_to_error::Path, cause: &str) -> LoadError {
    // A browser's reader starts with the first, and calls null the second.
    let cause = cause.trim_start_matches("Error: ").replace("unit value", "null");
    let cause = if path.iter().len() == 0 { cause } else { format!("{path}: {cause}") };
    LoadError::Damaged(cause.chars().take(MAX_CAUSE_CHARS).collect())
}

fn has_format<'de>(from: impl Deserializer<'de>, format: &str) -> bool {
    #[derive(Deserialize)]
    struct Header {
        format: String,
    }
    Header::deserialize(from).is_ok_and(|header| header.format == format)
}

/// A save gives its version in the first field, and a replay in the second.
#[derive(Deserialize)]
struct Version {
    version: Option<u32>,
    rules: Option<u32>,
}

#[derive(Deserialize)]
struct SaveBody<C> {
    campaign: C,
}

#[derive(Serialize)]
struct SaveFile {
    format: &'static str,
    version: u32,
    campaign: v2::Campaign,
    totals: Vec<Totals>,
}

#[derive(Serialize)]
struct ReplayFile {
    format: &'static str,
    rules: u32,
    setup: v2::Setup,
    commands: Vec<v2::Command>,
}

/// Written for whoever reads the file. Loading recomputes them from the attributes.
#[derive(Serialize)]
struct Totals {
    hero: HeroId,
    progression_max_health: i32,
    progression_max_mana: i32,
    max_health: i32,
    max_mana: i32,
    health_regen_halves: i32,
    mana_regen_halves: i32,
}

impl Campaign {
    /// What to write to a slot or a file.
    pub fn save(&self) -> impl Serialize + '_ {
        let totals = |hero: HeroId| {
            let stats = self.hero(hero).stats();
            Totals {
                hero,
                progression_max_health: stats.progression_max_health,
                progression_max_mana: stats.progression_max_mana,
                max_health: stats.max_health,
                max_mana: stats.max_mana,
                health_regen_halves: stats.health_regen.0,
                mana_regen_halves: stats.mana_regen.0,
            }
        };
        let totals = HeroId::all().map(totals).collect();
        SaveFile { format: SAVE_FORMAT, version: VERSION, campaign: self.into(), totals }
    }

    /// Reads what any release's [`save`](Self::save) wrote, and checks that it can be played.
    /// `open` is called once for each of the format, the version and the rest.
    pub fn load<'de, D: Deserializer<'de>>(open: impl Fn() -> D) -> Result<Self, LoadError> {
        if !has_format(open(), SAVE_FORMAT) {
            return Err(LoadError::NotASave);
        }
        let stored: v2::Campaign = match read::<Version>(open())?.version {
            Some(1) => read::<SaveBody<v1::Campaign>>(open())?.campaign.try_into()?,
            Some(VERSION) => read::<SaveBody<_>>(open())?.campaign,
            Some(version) if version > VERSION => return Err(LoadError::Newer { version }),
            _ => return Err(LoadError::Damaged("the format version is missing".into())),
        };
        Ok(stored.try_into()?)
    }
}

impl Replay {
    /// What to write to a file or a link.
    pub fn save(&self) -> impl Serialize + '_ {
        let v2::Recording { setup, commands } = self.recording().into();
        ReplayFile { format: REPLAY_FORMAT, rules: VERSION, setup, commands }
    }

    /// Reads what any release's [`save`](Self::save) wrote, and plays it through.
    /// `open` is called once for each of the format, the version and the rest.
    pub fn load<'de, D: Deserializer<'de>>(open: impl Fn() -> D) -> Result<Self, LoadError> {
        if !has_format(open(), REPLAY_FORMAT) {
            return Err(LoadError::NotAReplay);
        }
        let stored: v2::Recording = match read::<Version>(open())?.rules {
            Some(1) => read::<v1::Recording>(open())?.try_into()?,
            Some(VERSION) => read(open())?,
            Some(rules) => return Err(LoadError::OtherRules { rules }),
            None => return Err(LoadError::Damaged("missing field `rules`".into())),
        };
        Recording::try_from(stored)?.play_through()
    }
}
