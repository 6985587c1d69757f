//! The save format. It is generic over serde, so each platform brings one JSON reader of its own.

mod validate;

pub(crate) use validate::are_distinct;

use crate::{Campaign, HeroId, Illegal};
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;

/// The largest save or replay file that is read.
pub const MAX_FILE_BYTES: usize = 5 * 1024 * 1024;

const FORMAT: &str = "emberdeep-save";
const VERSION: u32 = 1;

/// Why a save or a replay was refused. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    NotASave,
    NotAReplay,
    /// The save's format is later than this release knows.
    Newer {
        version: u32,
    },
    /// The replay would play out differently under this release's rules.
    OtherRules {
        rules: u32,
    },
    Damaged(String),
}

impl fmt::Display for LoadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotASave => formatter.write_str("This is not an Emberdeep save."),
            Self::NotAReplay => formatter.write_str("This is not an Emberdeep replay."),
            Self::Newer { version } => write!(
                formatter,
                "This save comes from a newer release of Emberdeep (format {version}). Update the game to open it."
            ),
            Self::OtherRules { rules } => write!(
                formatter,
                "This replay was recorded under other rules (version {rules}), so it would not show the same game."
            ),
            Self::Damaged(cause) => {
                write!(formatter, "The data is damaged: {}.", cause.trim_end_matches('.'))
            }
        }
    }
}

impl std::error::Error for LoadError {}

impl From<Illegal> for LoadError {
    fn from(illegal: Illegal) -> Self {
        Self::Damaged(illegal.0.into())
    }
}

/// What every version of every file starts with.
#[derive(Deserialize)]
pub(crate) struct Header {
    format: String,
    version: Option<u32>,
    pub rules: Option<u32>,
}

impl Header {
    pub fn read<'de, D: Deserializer<'de>>(deserializer: D, format: &str) -> Option<Self> {
        Self::deserialize(deserializer).ok().filter(|header| header.format == format)
    }
}

pub(crate) fn read<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<T, LoadError> {
    T::deserialize(deserializer).map_err(|error| {
        // The reader quotes the offending value, which may be any length.
        LoadError::Damaged(
            error.to_string().trim_start_matches("Error: ").chars().take(200).collect(),
        )
    })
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

#[derive(Serialize)]
struct Written<'a> {
    format: &'static str,
    version: u32,
    campaign: &'a Campaign,
    totals: Vec<Totals>,
}

#[derive(Deserialize)]
struct Version1 {
    campaign: Campaign,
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
        Written {
            format: FORMAT,
            version: VERSION,
            campaign: self,
            totals: HeroId::all().map(totals).collect(),
        }
    }

    /// Reads what any release's [`save`](Self::save) wrote, and checks that it can be played.
    /// `open` is called twice: for the header, then for the whole.
    pub fn load<'de, D: Deserializer<'de>>(open: impl Fn() -> D) -> Result<Self, LoadError> {
        let header = Header::read(open(), FORMAT).ok_or(LoadError::NotASave)?;
        // Each released version keeps an arm here, which reads its own shape and migrates it.
        let mut campaign = match header.version {
            Some(1) => read::<_, Version1>(open())?.campaign,
            Some(version) if version > VERSION => return Err(LoadError::Newer { version }),
            _ => return Err(LoadError::Damaged("the format version is missing".into())),
        };
        campaign.validate()?;
        campaign.game.iter_mut().try_for_each(|game| game.revive())?;
        Ok(campaign)
    }
}
