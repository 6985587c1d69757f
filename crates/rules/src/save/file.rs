//! Whole files: what they start with, and which version reads the rest.

use super::link::{self, Numbered};
use super::{v1, v2};
use crate::LoadError;
use crate::replay::Recording;
use crate::{Edition, HeroId, Playthrough, Replay, Setup};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

const SAVE_FORMAT: &str = "emberdeep-save";
const REPLAY_FORMAT: &str = "emberdeep-replay";
/// Format 3 only adds to format 2, so one set of shapes reads both.
const SAVE_VERSION: u32 = 3;
/// A replay's file names its commands, and its link numbers them.
const NAMED_REPLAY: u32 = 2;
const NUMBERED_REPLAY: u32 = 3;
/// A reader quotes the offending value, which may be any length.
const MAX_CAUSE_CHARS: usize = 200;

/// The text of a file, less any byte order mark. UTF-16 without one passes for UTF-8, but for its zeros.
pub fn decode_file(bytes: &[u8]) -> Result<&str, LoadError> {
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    Ok(text.ok_or(LoadError::NotUtf8)?.trim_start_matches('\u{feff}'))
}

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

pub(super) fn has_format<'de>(from: impl Deserializer<'de>, format: &str) -> bool {
    #[derive(Deserialize)]
    struct Header {
        format: String,
    }
    Header::deserialize(from).is_ok_and(|header| header.format == format)
}

/// From 1 to `latest`.
pub(super) fn version_of<'de>(from: impl Deserializer<'de>, latest: u32) -> Result<u32, LoadError> {
    /// A replay gives its version in the second field.
    #[derive(Deserialize)]
    struct Header {
        version: Option<u32>,
        rules: Option<u32>,
        edition: Option<u32>,
    }
    let Header { version, rules, edition } = read(from)?;
    match version.or(rules) {
        None | Some(0) => Err(LoadError::Damaged("the format version is missing".into())),
        Some(number) if number > latest => Err(LoadError::Newer(match version {
            Some(_) => format!("format {number}"),
            None => format!("version {number} of the replay rules"),
        })),
        Some(number) => LoadError::for_edition(edition.unwrap_or(0).into()).map_or(Ok(number), Err),
    }
}

/// What cannot be read is not damaged if it names a later edition anywhere, whichever field gave way first.
fn unless_newer<'de>(error: LoadError, from: impl Deserializer<'de>) -> LoadError {
    fn latest(value: &Value) -> u64 {
        let inner = value.as_object().into_iter().flat_map(|fields| fields.values()).map(latest);
        inner.chain(value["edition"].as_u64()).max().unwrap_or(0)
    }
    let file = Value::deserialize(from).ok();
    file.and_then(|file| LoadError::for_edition(latest(&file))).unwrap_or(error)
}

#[derive(Deserialize)]
struct SaveBody<C> {
    campaign: C,
}

#[derive(Serialize)]
struct SaveFile {
    format: &'static str,
    version: u32,
    /// The writer's latest. A Study may hold its cards before the campaign has been told of it.
    edition: u32,
    campaign: v2::Playthrough,
    totals: Vec<Totals>,
}

#[derive(Serialize)]
struct ReplayFile<Body> {
    format: &'static str,
    rules: u32,
    #[serde(flatten)]
    body: Body,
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

impl Playthrough {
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
        let totals = self.heroes().map(totals).collect();
        let edition = Edition::current().number();
        SaveFile {
            format: SAVE_FORMAT,
            version: SAVE_VERSION,
            edition,
            campaign: self.into(),
            totals,
        }
    }

    /// Reads what any release's [`save`](Self::save) wrote, and checks that it can be played.
    /// `open` is called for each pass over the file.
    pub fn load<'de, D: Deserializer<'de>>(open: impl Fn() -> D) -> Result<Self, LoadError> {
        if !has_format(open(), SAVE_FORMAT) {
            return Err(LoadError::NotASave);
        }
        let version = version_of(open(), SAVE_VERSION)?;
        let playthrough = || {
            let stored: v2::Playthrough = match version {
                1 => read::<SaveBody<v1::Playthrough>>(open())?.campaign.try_into()?,
                _ => read::<SaveBody<_>>(open())?.campaign,
            };
            Ok(stored.try_into()?)
        };
        playthrough().map_err(|error| unless_newer(error, open()))
    }
}

impl Setup {
    /// As a replay stores it, for a tool that keeps a set-up to play it again.
    pub fn save(&self) -> impl Serialize {
        v2::Setup::from(self)
    }

    /// [`Game::new`](crate::Game::new) checks it.
    pub fn load<'de>(from: impl Deserializer<'de>) -> Result<Self, LoadError> {
        Ok(read::<v2::Setup>(from)?.try_into()?)
    }
}

impl Replay {
    /// What to write to a file.
    pub fn save(&self) -> impl Serialize {
        let body = v2::Recording::from(self.recording());
        ReplayFile { format: REPLAY_FORMAT, rules: NAMED_REPLAY, body }
    }

    /// What to put in a link, for [`unpack_link`](crate::unpack_link).
    pub fn link(&self) -> String {
        let body = Numbered::of(self.recording());
        let file = ReplayFile { format: REPLAY_FORMAT, rules: NUMBERED_REPLAY, body };
        link::pack(&serde_json::to_vec(&file).unwrap_or_default())
    }

    /// Reads any release's file, or the JSON of its link, and plays it through.
    pub fn load<'de, D: Deserializer<'de>>(open: impl Fn() -> D) -> Result<Self, LoadError> {
        if !has_format(open(), REPLAY_FORMAT) {
            return Err(LoadError::NotAReplay);
        }
        let version = version_of(open(), NUMBERED_REPLAY)?;
        let replay = || {
            let stored: v2::Recording = match version {
                1 => read::<v1::Recording>(open())?.try_into()?,
                NAMED_REPLAY => read(open())?,
                _ => return read::<Numbered>(open())?.named()?.play_through(),
            };
            Recording::try_from(stored)?.play_through()
        };
        replay().map_err(|error| unless_newer(error, open()))
    }
}
