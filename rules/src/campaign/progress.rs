//! How far the campaign has come, and what an adventure leaves behind.

use super::{Campaign, Mode};
use crate::replay::Recording;
use crate::{AdventureId, Difficulty, HeroId, Illegal, Outcome, Quest, TreasureId};
use serde::{Deserialize, Serialize};

pub(crate) const CARRIED_XP: i32 = 5;
/// Older adventures are forgotten, so that a save does not grow with the hours played.
pub(crate) const HISTORY_LENGTH: usize = 20;

const POINTS_FOR_AN_ADVENTURE: u16 = 2;
const POINTS_FOR_A_DESCENT: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QuestStatus {
    pub quest: Quest,
    pub won: bool,
    /// It can be begun.
    pub open: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PastAdventure {
    pub quest: Quest,
    pub difficulty: Difficulty,
    pub outcome: Outcome,
    pub party: Vec<HeroId>,
    pub turns: u16,
    pub kills: u16,
    pub score: i32,
}

/// What an adventure that has ended will leave the campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spoils {
    /// For each of the five heroes.
    pub points: u16,
    pub xp_kept: i32,
    /// Found in this attempt and still carried: kept after a victory, lost after a defeat.
    pub treasure: Vec<TreasureId>,
    /// This victory completes the campaign.
    pub ending: bool,
}

impl Campaign {
    /// The first adventure not yet won, and after those the next descent.
    pub fn next_quest(&self) -> Quest {
        AdventureId::all()
            .find(|adventure| !self.won.contains(adventure))
            .map_or(Quest::Descent(self.deepest.saturating_add(1)), Quest::Adventure)
    }

    /// The adventures in order, and the next descent once they are all won.
    pub fn quests(&self) -> Vec<QuestStatus> {
        let quests = AdventureId::all()
            .map(Quest::Adventure)
            .chain(self.is_complete().then(|| self.next_quest()));
        quests
            .map(|quest| QuestStatus { quest, won: self.has_won(quest), open: self.is_open(quest) })
            .collect()
    }

    /// Different adventures won.
    pub fn victories(&self) -> usize {
        self.won.len()
    }

    /// The deepest descent won.
    pub fn deepest(&self) -> u16 {
        self.deepest
    }

    pub(crate) fn is_complete(&self) -> bool {
        AdventureId::all().all(|adventure| self.won.contains(&adventure))
    }

    /// The latest adventures, oldest first.
    pub fn history(&self) -> &[PastAdventure] {
        &self.history
    }

    pub fn spoils(&self) -> Option<Spoils> {
        let game = self.game()?;
        let is_first_win = game.view().outcome()? == Outcome::Victory
            && !self.has_won(game.quest())
            && !matches!(self.mode, Mode::Challenge(_));
        let mut treasure: Vec<TreasureId> =
            game.view().heroes.iter().flat_map(|hero| &hero.record.pack).copied().collect();
        for brought in game.setup.party.iter().flat_map(|hero| &hero.pack) {
            if let Some(slot) = treasure.iter().position(|card| card == brought) {
                treasure.remove(slot);
            }
        }
        let (points, ending) = match game.quest() {
            _ if !is_first_win => (0, false),
            Quest::Adventure(adventure) => {
                (POINTS_FOR_AN_ADVENTURE, AdventureId::all().last() == Some(adventure))
            }
            Quest::Descent(_) => (POINTS_FOR_A_DESCENT, false),
        };
        Some(Spoils { points, xp_kept: game.view().xp().min(CARRIED_XP), treasure, ending })
    }

    fn has_won(&self, quest: Quest) -> bool {
        match quest {
            Quest::Adventure(adventure) => self.won.contains(&adventure),
            Quest::Descent(depth) => (1..=self.deepest).contains(&depth),
        }
    }

    pub(super) fn is_open(&self, quest: Quest) -> bool {
        self.has_won(quest) || quest == self.next_quest()
    }

    pub(super) fn conclude(&mut self) -> Result<(), Illegal> {
        let spoils = self.spoils().ok_or(Illegal("The adventure is not over."))?;
        let Some(game) = self.game.take() else { return Ok(()) };
        let (view, quest) = (game.view(), game.quest());
        let outcome = view.outcome().unwrap_or(Outcome::Defeat);
        for hero in &view.heroes {
            let before = std::mem::replace(self.hero_mut(hero.record.id), hero.record.clone());
            if outcome == Outcome::Defeat {
                self.hero_mut(hero.record.id).pack = before.pack;
            }
        }
        self.heroes.iter_mut().for_each(|hero| hero.earn(spoils.points));
        self.xp = spoils.xp_kept;
        match quest {
            _ if spoils.points == 0 || self.mode != Mode::Campaign => {}
            Quest::Adventure(adventure) => self.won.push(adventure),
            Quest::Descent(depth) => self.deepest = depth,
        }
        let (tally, party) = (view.tally(), self.party.clone());
        self.history.push(PastAdventure {
            quest,
            difficulty: game.setup.difficulty,
            outcome,
            party,
            turns: tally.turns,
            kills: tally.kills,
            score: view.score(),
        });
        self.history.drain(..self.history.len().saturating_sub(HISTORY_LENGTH));
        self.last_recording = Recording::of(&game.setup, &game.record);
        Ok(())
    }
}
