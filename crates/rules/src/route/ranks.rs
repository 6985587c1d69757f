//! The ranks. Each keeps the handicaps of those below it, and adds one.

use crate::Edition;
use crate::content::expedition::{Hardship, RankDef};

/// From 0 to 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    pub const HIGHEST: Self = Self(10);

    pub fn new(number: u8) -> Option<Self> {
        (number <= Self::HIGHEST.0).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=Self::HIGHEST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The rank that a win at this one opens.
    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// All that apply, its own last.
    pub fn handicaps(self, edition: Edition) -> Vec<&'static str> {
        self.reached(edition).map(|rank| rank.text).collect()
    }

    /// How much of the hardship it has, which is 0 below the rank that adds it.
    pub(crate) fn suffers(self, hardship: Hardship, edition: Edition) -> u8 {
        let ranks = self.reached(edition).filter(|rank| rank.hardship == hardship);
        ranks.fold(0, |sum, rank| sum.saturating_add(rank.by))
    }

    fn reached(self, edition: Edition) -> impl Iterator<Item = &'static RankDef> {
        edition.rules().expedition.iter().flat_map(|def| &def.ranks).take(self.0.into())
    }
}
