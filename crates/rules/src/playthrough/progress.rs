//! How far the campaign has come, and what an adventure leaves behind.

use super::feats::Feat;
use super::state::PastAdventure;
use super::state::{Mode, Playthrough};
use crate::lists::keep_latest;
use crate::replay::Recording;
use crate::{Card, Edition, Game, HeroId, HeroRecord, Outcome, Quest, Refusal, TreasureId};

/// Older adventures are forgotten, so that a save does not grow with the hours played.
pub(crate) const HISTORY_LENGTH: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuestStatus {
    pub quest: Quest,
    pub won: bool,
    /// It can be begun.
    pub open: bool,
}

/// What an adventure that has ended will leave the campaign.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spoils {
    /// For every hero.
    pub points: u16,
    pub xp_kept: i32,
    /// Found in this attempt and still carried: kept after a victory, lost after a defeat.
    pub treasure: Vec<TreasureId>,
    /// Those who reached level 2 in this attempt, in turn order. They keep it after a defeat too.
    pub levelled: Vec<HeroId>,
    /// A victory in a quest that was already won, which gives no points.
    pub repeat: bool,
    /// This victory completes the campaign.
    pub ending: bool,
    /// The gold that it pays, in labelled parts.
    pub gold: Vec<(&'static str, u32)>,
    /// Talents, for every hero.
    pub picks: u16,
    /// What [`Playthrough::relic_offer`] will be, if this victory earns a relic.
    pub relics: Vec<TreasureId>,
    /// Those done for the first time.
    pub feats: Vec<Feat>,
}

impl Playthrough {
    /// The first adventure not yet won, and once the campaign is complete the next descent.
    pub fn next_quest(&self) -> Quest {
        let adventure = self.first_not_won().filter(|_| !self.is_complete);
        adventure.unwrap_or(Quest::Descent(self.deepest.saturating_add(1)))
    }

    pub fn is_mastered(&self, card: Card) -> bool {
        let master = card.master().filter(|&id| self.heroes.iter().any(|hero| hero.id == id));
        master.is_some_and(|hero| self.hero(hero).mastered().contains(&card))
    }

    fn first_not_won(&self) -> Option<Quest> {
        self.study_edition().adventures().map(Quest::Adventure).find(|&quest| !self.has_won(quest))
    }

    /// The adventures in order, and the next descent once the campaign is complete.
    pub fn quests(&self) -> Vec<QuestStatus> {
        let adventures = self.study_edition().adventures().map(Quest::Adventure);
        let quests = adventures.chain(self.is_complete.then(|| self.next_quest()));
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

    pub(crate) fn note_completion(&mut self, edition: Edition) {
        self.is_complete |= edition.adventures().all(|adventure| self.won.contains(&adventure));
    }

    /// The latest adventures, oldest first.
    pub fn history(&self) -> &[PastAdventure] {
        &self.history
    }

    /// The first victory in each adventure, oldest first. These are kept for good.
    pub fn first_victories(&self) -> &[PastAdventure] {
        &self.first_victories
    }

    /// None for an Expedition, whose floors give a [`Reward`](crate::Reward).
    pub fn spoils(&self) -> Option<Spoils> {
        let game = self.game().filter(|_| self.run.is_none())?;
        let view = game.view();
        let (rewards, study) = (view.edition.rewards, self.study_edition());
        let is_victory = view.outcome()? == Outcome::Victory;
        let repeat = is_victory && self.has_won(game.quest());
        let is_first_win = is_victory && !repeat && !matches!(self.mode, Mode::Seeded(_));
        let has_levelled = |before: &&HeroRecord| {
            view.record(before.id).is_some_and(|now| now.level > before.level)
        };
        let levelled = game.setup.party.iter().filter(has_levelled).map(HeroRecord::id).collect();
        let (points, ending) = match game.quest() {
            _ if !is_first_win => (0, false),
            Quest::Adventure(adventure) => (
                rewards.points_for_an_adventure,
                view.edition.adventures().next_back() == Some(adventure),
            ),
            Quest::Descent(_) => (rewards.points_for_a_descent, false),
        };
        let (xp_kept, treasure) = (view.xp().min(rewards.carried_xp), view.found.clone());
        let pays = is_victory && self.mode == Mode::Campaign;
        let picks = u16::from(pays && !repeat);
        let feats = if pays { self.new_feats(game) } else { Vec::new() };
        let mut gold = if pays { takings(game, repeat) } else { Vec::new() };
        gold.push(("Feats", feats.iter().map(|feat| feat.row(view.edition).gold).sum()));
        gold.retain(|&(_, amount)| amount > 0);
        let feats = feats.into_iter().map(|feat| feat.sheet(view.edition, true)).collect();
        let mut relics = Vec::new();
        if picks > 0 {
            let mut growth = self.growth.clone();
            let heroes: Vec<_> =
                self.heroes.iter().map(|hero| self.hero(hero.id).clone()).collect();
            growth.offer_relics(study, &heroes, picks);
            relics = growth.relics.offer;
        }
        Some(Spoils {
            points,
            xp_kept,
            treasure,
            levelled,
            repeat,
            ending,
            gold,
            picks,
            relics,
            feats,
        })
    }

    pub(super) fn restock(&mut self) {
        let edition = self.study_edition();
        self.growth.restock(edition, &self.heroes, self.next_quest().tier(edition));
    }

    fn pay(&mut self, game: &Game, spoils: &Spoils) {
        let edition = self.study_edition();
        // First, so that the dice deal the relics that the result has shown.
        self.growth.offer_relics(edition, &self.heroes, spoils.picks);
        for hero in &self.heroes {
            self.growth.grant_picks(edition, hero, spoils.picks);
        }
        self.growth.earn(spoils.gold.iter().map(|&(_, amount)| amount).sum());
        self.growth.feats.extend(self.new_feats(game));
        self.restock();
    }

    pub(crate) fn has_won(&self, quest: Quest) -> bool {
        match quest {
            Quest::Adventure(adventure) => self.won.contains(&adventure),
            Quest::Descent(depth) => (1..=self.deepest).contains(&depth),
        }
    }

    pub(super) fn is_open(&self, quest: Quest) -> bool {
        self.has_won(quest)
            || [Some(self.next_quest()), self.first_not_won()].contains(&Some(quest))
    }

    /// A hero whom an edition adds joins with the points and the picks that the others have earned.
    pub(crate) fn welcome_new_heroes(&mut self) {
        let (edition, adventures) = (self.edition(), self.won.len() as u16);
        for id in edition.heroes() {
            if self.heroes.iter().all(|hero| hero.id != id) {
                let mut hero = HeroRecord::under(edition, id);
                hero.earn(edition.rewards.points_for_an_adventure.saturating_mul(adventures));
                hero.earn(edition.rewards.points_for_a_descent.saturating_mul(self.deepest));
                self.growth.grant_picks(edition, &hero, adventures.saturating_add(self.deepest));
                self.heroes.push(hero);
                self.undo = None;
            }
        }
    }

    pub(super) fn conclude(&mut self) -> Result<(), Refusal> {
        let spoils = self.spoils().ok_or(Refusal::AdventureNotOver)?;
        let Some(game) = self.game.take() else { return Ok(()) };
        let (view, quest) = (game.view(), game.quest());
        let outcome = view.outcome().unwrap_or(Outcome::Defeat);
        for hero in &view.heroes {
            let before = std::mem::replace(self.hero_mut(hero.record.id), hero.record.clone());
            if !outcome.is_victory() {
                self.hero_mut(hero.record.id).pack = before.pack;
            }
        }
        for hero in &mut self.heroes {
            hero.earn(spoils.points);
        }
        self.move_heroes_to_its_edition();
        self.xp = spoils.xp_kept;
        let tally = view.tally();
        let past = PastAdventure {
            quest,
            difficulty: game.setup.difficulty,
            outcome,
            party: self.party.clone(),
            turns: tally.turns,
            kills: tally.kills,
            score: view.score(),
            fell: view.deeds.fell.clone(),
            levelled: spoils.levelled.clone(),
            found: spoils.treasure.iter().copied().max_by_key(|&card| view.edition.price(card)),
        };
        match quest {
            _ if spoils.points == 0 || self.mode != Mode::Campaign => {}
            Quest::Adventure(adventure) => {
                self.won.push(adventure);
                self.note_completion(view.edition);
                self.first_victories.push(past.clone());
            }
            Quest::Descent(depth) => self.deepest = depth,
        }
        if outcome == Outcome::Victory && self.mode == Mode::Campaign {
            self.pay(&game, &spoils);
        }
        self.history.push(past);
        keep_latest(&mut self.history, HISTORY_LENGTH);
        self.last_recording = Recording::of(&game);
        self.welcome_new_heroes();
        Ok(())
    }
}

/// What a victory's sales, spare XP and spare torch are worth.
pub(crate) fn takings(game: &Game, is_repeat: bool) -> Vec<(&'static str, u32)> {
    let (view, rewards) = (game.view(), game.view().edition.rewards);
    let spare_xp = (view.xp() - rewards.carried_xp).max(0).unsigned_abs();
    let parts = [
        ("Cards sold", view.gold()),
        ("Spare XP", rewards.gold_per_xp * spare_xp),
        ("Spare torch", view.torch().unsigned_abs()),
    ];
    let divisor = if is_repeat { rewards.repeat_divisor } else { 1 };
    parts.map(|(label, amount)| (label, amount / divisor)).to_vec()
}
