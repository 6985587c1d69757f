//! Which of an edition's unlocks a run may draw on.

use crate::{BoonId, BoonKind, Card, Edition};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A bit for each row of `unlocks.ron`. The default has none of them. It is written in hexadecimal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Pool(u64);

impl Pool {
    pub fn full(edition: Edition) -> Self {
        Self::of(edition.unlocks.iter().map(|_| true))
    }

    /// From whether each unlock is open, in order.
    pub(crate) fn of(open: impl Iterator<Item = bool>) -> Self {
        Self((0..u64::BITS).zip(open).map(|(place, is_open)| u64::from(is_open) << place).sum())
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub(crate) fn is_of(self, edition: Edition) -> bool {
        self.0 & !Self::full(edition).0 == 0
    }

    /// Whether the card needs no unlock, or has its own here.
    pub fn has(self, card: Card, edition: Edition) -> bool {
        let place = edition.unlocks.iter().position(|unlock| unlock.opens.card() == card);
        place.is_none_or(|place| self.0 >> place & 1 == 1)
    }

    pub fn boons(self, kind: BoonKind, edition: Edition) -> Vec<BoonId> {
        let is_here = |&boon: &BoonId| boon.kind() == kind && self.has(Card::Boon(boon), edition);
        edition.boons.iter().copied().filter(is_here).collect()
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:x}", self.0)
    }
}

impl From<Pool> for String {
    fn from(pool: Pool) -> Self {
        pool.to_string()
    }
}

impl TryFrom<String> for Pool {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self).or(Err("a pool is up to 16 hexadecimal digits"))
    }
}
