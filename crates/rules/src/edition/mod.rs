//! The editions of the rules. Each is a value that the engine reads; it never asks which one it has.

mod first;
mod ruleset;
mod second;

pub(crate) use ruleset::*;

use std::{fmt, ops::Deref};

/// A version of the rules. A game keeps the edition that it began in, and so do its save and its replay.
#[derive(Clone, Copy)]
pub struct Edition(pub(crate) &'static Ruleset);

impl Edition {
    /// The rules of the first release.
    pub const FIRST: Self = Self(&first::RULES);
    /// Rooms, marks and marching.
    pub const SECOND: Self = Self(&second::RULES);
    /// The rules that new games are played by.
    pub const CURRENT: Self = Self::SECOND;

    /// Oldest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::FIRST, Self::SECOND].into_iter()
    }

    /// What saves, replays and links call it, from 1.
    pub fn number(self) -> u32 {
        self.0.number
    }

    pub fn from_number(number: u32) -> Option<Self> {
        Self::all().find(|edition| edition.number() == number)
    }
}

impl Deref for Edition {
    type Target = Ruleset;

    fn deref(&self) -> &Ruleset {
        self.0
    }
}

impl PartialEq for Edition {
    fn eq(&self, other: &Self) -> bool {
        self.number() == other.number()
    }
}

impl Eq for Edition {}

/// Fingerprints leave it out, as the first release gave them without it.
impl std::hash::Hash for Edition {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "edition {}", self.number())
    }
}
