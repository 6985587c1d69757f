//! The files of one edition, and where in them a mistake is.

use crate::content::card::Card;
use crate::content::ids::{IN_SCOPE, Id};
use crate::content::packed::Keys;
use crate::content::ruleset::Ruleset;
use crate::content::table::{Entries, Table};
use ron::extensions::Extensions;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

/// The files of each table, in the order of [`Keys`].
const TABLES: [&[&str]; 11] = [
    &["heroes"],
    &["powers", "talents", "joint-moves"],
    &["treasures", "relics"],
    &["monsters", "villains"],
    &["encounters"],
    &["conditions"],
    &["tiles", "rooms"],
    &["features"],
    &["adventures"],
    &["feats"],
    &["boons", "dailies"],
];

/// A mistake in an edition's files.
#[derive(Debug)]
pub struct ContentError {
    path: PathBuf,
    line: Option<usize>,
    cause: String,
}

impl ContentError {
    pub(super) fn of_folder(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.into(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for ContentError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(formatter, "{}{line}: {}", self.path.display(), self.cause)
    }
}

impl std::error::Error for ContentError {}

/// A mistake in what was read: the files that it may be in, the text that begins its line, and its cause.
pub(super) struct Mistake {
    files: &'static [&'static str],
    near: String,
    cause: String,
}

pub(super) type Checked = Result<(), Mistake>;

/// Where a mistake would be.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Card(Card),
    Feat(&'static str),
    Mastery(&'static str),
    /// A field of `rules.ron`.
    Rules(&'static str),
    /// A field or a name in `expedition.ron`.
    Expedition(&'static str),
    /// The key of a prize in `unlocks.ron`.
    Unlock(&'static str),
}

impl Place {
    pub fn require(self, holds: bool, cause: impl fmt::Display) -> Checked {
        if holds {
            return Ok(());
        }
        let row = |files: &'static [&'static str], key| {
            (files, format!("\"{key}\":"), format!("“{key}” {cause}"))
        };
        let (files, near, cause) = match self {
            Self::Card(card) => row(files_of(card), card.key()),
            Self::Feat(key) => row(TABLES[9], key),
            Self::Mastery(key) => row(&["masteries"], key),
            Self::Rules(field) => (&["rules"][..], format!("{field}:"), format!("{field} {cause}")),
            Self::Unlock(key) => {
                (&["unlocks"][..], format!("\"{key}\""), format!("“{key}” {cause}"))
            }
            Self::Expedition(it) => (&["expedition"][..], it.into(), cause.to_string()),
        };
        Err(Mistake { files, near, cause })
    }
}

fn files_of(card: Card) -> &'static [&'static str] {
    TABLES[match card {
        Card::Knack(_) => return &["knacks"],
        Card::Hero(_) => 0,
        Card::Power(_) => 1,
        Card::Treasure(_) => 2,
        Card::Monster(_) => 3,
        Card::Encounter(_) => 4,
        Card::Condition(_) => 5,
        Card::Tile(_) => 6,
        Card::Feature(_) => 7,
        Card::Adventure(_) => 8,
        Card::Boon(_) => 10,
    }]
}

pub(super) struct Folder {
    path: PathBuf,
    pub keys: Keys,
}

impl Folder {
    /// Reads only the keys, since a row may name one that comes after it.
    pub fn open(path: &Path) -> Result<Self, ContentError> {
        let mut folder = Self { path: path.into(), keys: Keys::default() };
        for (kind, files) in TABLES.into_iter().enumerate() {
            for file in files {
                let rows: Option<Entries<String, IgnoredAny>> = folder.parse_if_there(file)?;
                for (key, _) in rows.into_iter().flat_map(|rows| rows.0) {
                    let is_plain = |it: u8| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-');
                    let fault = if folder.keys[kind].contains(&key.as_str()) {
                        "is written twice"
                    } else if !key.starts_with(char::is_alphabetic) || !key.bytes().all(is_plain) {
                        "must be small letters, digits and hyphens, with a letter first"
                    } else {
                        folder.keys[kind].push(key.leak());
                        continue;
                    };
                    let (near, cause) = (format!("\"{key}\":"), format!("“{key}” {fault}"));
                    return Err(folder.locate(Mistake { files, near, cause }));
                }
            }
        }
        Ok(folder)
    }

    pub fn read(&self) -> Result<Ruleset, ContentError> {
        IN_SCOPE.set(Some(self.keys.clone()));
        let rules = self.read_in_scope();
        IN_SCOPE.set(None);
        rules
    }

    fn read_in_scope(&self) -> Result<Ruleset, ContentError> {
        Ok(Ruleset {
            heroes: self.table(0)?,
            powers: self.table(1)?,
            treasures: self.table(2)?,
            monsters: self.table(3)?,
            encounters: self.table(4)?,
            conditions: self.table(5)?,
            tiles: self.table(6)?,
            features: self.table(7)?,
            adventures: self.table(8)?,
            feats: self.table(9)?,
            boons: self.table(10)?,
            unlocks: self.parse_if_there("unlocks")?.unwrap_or_default(),
            knacks: self.parse_if_there("knacks")?.unwrap_or_default(),
            masteries: self.parse_if_there("masteries")?.unwrap_or_default(),
            expedition: self.parse_if_there("expedition")?,
            ..self.parse("rules")?
        })
    }

    fn table<I: Id + DeserializeOwned, Row: DeserializeOwned>(
        &self,
        kind: usize,
    ) -> Result<Table<I, Row>, ContentError> {
        let mut table = Table::default();
        for file in TABLES[kind] {
            table.add(self.parse_if_there(file)?.unwrap_or(Entries(Vec::new())));
        }
        Ok(table)
    }

    fn file(&self, name: &str) -> PathBuf {
        self.path.join(name).with_extension("ron")
    }

    fn parse_if_there<T: DeserializeOwned>(&self, file: &str) -> Result<Option<T>, ContentError> {
        self.file(file).exists().then(|| self.parse(file)).transpose()
    }

    fn parse<T: DeserializeOwned>(&self, file: &str) -> Result<T, ContentError> {
        let path = self.file(file);
        let text = fs::read_to_string(&path).map_err(|it| ContentError::of_folder(&path, it))?;
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        options.from_str(text.trim_start_matches('\u{feff}')).map_err(|error| ContentError {
            path,
            line: Some(error.span.end.line),
            cause: error.code.to_string(),
        })
    }

    /// Of two rows with one key, it names the later.
    pub fn locate(&self, Mistake { files, near, cause }: Mistake) -> ContentError {
        let found = files.iter().rev().find_map(|file| {
            let text = fs::read_to_string(self.file(file)).ok()?;
            let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(&near));
            Some((self.file(file), lines.last()?.0))
        });
        let (path, line) = found.unzip();
        ContentError { path: path.unwrap_or_else(|| self.file(files[0])), line, cause }
    }
}
