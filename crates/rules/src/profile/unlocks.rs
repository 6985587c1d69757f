//! What a profile's feats and results have opened. A profile only grows, so nothing closes again.

use super::lines::{Lore, Profile};
use crate::content::boons::{Need, UnlockDef};
use crate::text::counted;
use crate::{Card, Edition, Pool};

/// A boon, a kit or a relic that has to be earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unlock {
    pub card: Card,
    /// What it takes.
    pub text: String,
    /// How far along that is, which stops at `needed`.
    pub done: usize,
    pub needed: usize,
}

impl Unlock {
    pub fn is_open(&self) -> bool {
        self.done == self.needed
    }
}

impl Profile {
    /// Those of the current edition.
    pub fn unlocks(&self) -> Vec<Unlock> {
        let unlock = |row: &UnlockDef| {
            let (done, needed) = self.progress(row.needs);
            Unlock {
                card: row.opens.card(),
                text: row.needs.text(),
                done: done.min(needed),
                needed,
            }
        };
        Edition::current().rules().unlocks.iter().map(unlock).collect()
    }

    /// For a new Expedition.
    pub fn pool(&self) -> Pool {
        Pool::of(self.unlocks().iter().map(Unlock::is_open))
    }

    /// What would still be locked without these lines.
    pub fn opened_by(&self, lines: &Self) -> Vec<Card> {
        let both = self.unlocks().into_iter().zip(self.without(lines).unlocks());
        both.filter(|(now, before)| now.is_open() && !before.is_open())
            .map(|(now, _)| now.card)
            .collect()
    }

    fn progress(&self, need: Need) -> (usize, usize) {
        let (edition, runs) = (Edition::current(), || self.expeditions());
        let victors = || runs().filter(|run| run.acts_won() > 0);
        let has_done = |feat| self.knows(Lore::Feat(feat));
        let (done, needed) = match need {
            Need::Feat(feat) => (has_done(feat).into(), 1),
            Need::Feats(count) => {
                (edition.feats.iter().filter(|&&feat| has_done(feat)).count(), count)
            }
            Need::Stops(count) => (runs().map(|run| usize::from(run.stops)).sum(), count),
            Need::Villains(count) => (runs().map(|run| run.acts_won()).sum(), count),
            Need::Veterans(count) => (
                edition
                    .heroes()
                    .filter(|hero| victors().any(|run| run.party.contains(hero)))
                    .count(),
                count,
            ),
            Need::VillainWith(size) => {
                (victors().filter(|run| run.party.len() == usize::from(size)).count(), 1)
            }
            Need::WinAtRank(rank) => (runs().filter(|run| run.won && run.rank >= rank).count(), 1),
            Need::DailyWins(count) => (self.dailies().filter(|day| day.won).count(), count),
        };
        (done, needed.into())
    }
}

impl Need {
    fn text(self) -> String {
        match self {
            Self::Feat(feat) => {
                let (adventure, sheet) =
                    (feat.latest().adventure, feat.sheet(Edition::current(), false));
                format!("{}, in {}: {}", sheet.name, adventure.name(), sheet.text)
            }
            Self::Feats(count) => format!("Do {} in the campaign.", counted(count, "feat")),
            Self::Stops(count) => {
                format!("Come through {} on Expeditions.", counted(count, "stop"))
            }
            Self::Villains(count) => format!("Beat {} on Expeditions.", counted(count, "villain")),
            Self::Veterans(count) => {
                format!("Beat an Expedition's villain with each of {count} heroes.")
            }
            Self::VillainWith(1) => "Beat an Expedition's villain with a lone hero.".into(),
            Self::VillainWith(size) => {
                format!("Beat an Expedition's villain with a party of {size}.")
            }
            Self::WinAtRank(0) => "Win an Expedition.".into(),
            Self::WinAtRank(rank) => format!("Win an Expedition of rank {rank} or higher."),
            Self::DailyWins(count) => format!("Win {}.", counted(count, "daily dungeon")),
        }
    }
}
