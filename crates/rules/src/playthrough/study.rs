//! What can be done between fights, and taking it back.

use super::state::StudyCheckpoint;
use super::state::{Mode, Playthrough};
use crate::limits::MAX_UNDO;
use crate::lists::are_distinct;
use crate::setup::check_party;
use crate::{Edition, Game, HeroId, Refusal, Setup, StudyCommand};

/// The longest name that a campaign can have.
pub const MAX_NAME_CHARS: usize = 40;

pub(crate) fn check_name(name: &str) -> Result<(), Refusal> {
    Refusal::EmptyName.unless(!name.is_empty())?;
    Refusal::LongName.unless(name.chars().nth(MAX_NAME_CHARS).is_none())
}

impl Playthrough {
    /// What [`StudyCommand::Undo`] would take back.
    pub fn undoable(&self) -> Option<&StudyCommand> {
        self.undo.as_ref()?.since.last()
    }

    /// Whether the command would deal new cards, so that neither it nor anything before it could be undone.
    pub fn is_final(&self, command: StudyCommand) -> bool {
        let mut after = self.clone();
        after.study(command).is_ok() && after.growth.dice != self.growth.dice
    }

    /// The heroes whom the bot plays in a fight on one device. Some may be resting.
    pub fn companions(&self) -> &[HeroId] {
        &self.companions
    }

    /// The tutorial and the daily dungeon are the player's own to play.
    pub fn takes_companions(&self) -> bool {
        self.mode != Mode::Tutorial && self.day().is_none()
    }

    pub(crate) fn check_companions(&self, heroes: &[HeroId]) -> Result<(), Refusal> {
        Refusal::NotOffered.unless(heroes.is_empty() || self.takes_companions())?;
        Refusal::WrongParty.unless(are_distinct(heroes))
    }

    pub(super) fn study(&mut self, command: StudyCommand) -> Result<(), Refusal> {
        if let Some(run) = &self.run {
            run.allows(&command, &self.party)?;
        }
        match command {
            StudyCommand::Rename(name) => {
                check_name(name.trim())?;
                self.name = name.trim().into();
            }
            StudyCommand::SetCompanions(heroes) => {
                self.check_companions(&heroes)?;
                self.companions = heroes;
            }
            StudyCommand::Conclude => self.conclude()?,
            _ if self.game.is_some() => return Err(Refusal::NotInTheStudy),
            StudyCommand::Upgrade(hero, purchase) => {
                *self.hero_mut(hero) = self.hero(hero).upgraded(&purchase)?;
                // Points are never refunded, so undoing what came before must leave them spent.
                let earlier = self.undo.iter_mut().flat_map(|checkpoint| &mut checkpoint.heroes);
                for record in earlier.filter(|record| record.id == hero) {
                    *record = record.upgraded(&purchase)?;
                }
            }
            StudyCommand::SetParty(party) => {
                check_party(&party)?;
                Refusal::WrongParty
                    .unless(party.iter().all(|it| self.edition().heroes.contains(it)))?;
                self.party = party;
            }
            StudyCommand::SetDifficulty(difficulty) => self.difficulty = difficulty,
            StudyCommand::ReadNews => self.known_edition = Edition::current(),
            StudyCommand::Begin(quest) => {
                Refusal::NotACampaign.unless(self.mode == Mode::Campaign)?;
                Refusal::QuestLocked.unless(self.is_open(quest))?;
                let party = self.party.iter().map(|&hero| self.hero(hero).clone()).collect();
                let mut setup = Setup::new(quest, self.difficulty, self.dice.seed(), party);
                setup.xp = self.xp;
                self.known_edition = Edition::current();
                self.game = Some(Game::start(setup));
                self.undo = None;
            }
            StudyCommand::Undo => {
                let mut checkpoint = self.undo.clone().ok_or(Refusal::NothingToUndo)?;
                checkpoint.since.pop();
                *self = self.redone(checkpoint).ok_or(Refusal::NothingToUndo)?;
            }
            errand => {
                let (heroes, growth) = (self.heroes.clone(), self.growth.clone());
                self.run_errand(&errand)?;
                let is_revealed = growth.dice != self.growth.dice;
                let kept = self.undo.take().filter(|checkpoint| checkpoint.since.len() < MAX_UNDO);
                let mut checkpoint =
                    kept.unwrap_or(StudyCheckpoint { heroes, growth, since: Vec::new() });
                checkpoint.since.push(errand);
                self.undo = (!is_revealed).then_some(checkpoint);
            }
        }
        Ok(())
    }

    /// The commands that can be undone. They change nothing but the heroes and the growth.
    fn run_errand(&mut self, command: &StudyCommand) -> Result<(), Refusal> {
        match *command {
            StudyCommand::Ready(hero, ref powers) => {
                *self.hero_mut(hero) = self.hero(hero).readying(powers.clone())?;
                Ok(())
            }
            StudyCommand::Learn { hero, talent, forget, unready } => {
                self.learn(hero, talent, forget, unready)
            }
            StudyCommand::KeepTalents(hero) => self.spend_pick(hero),
            StudyCommand::Take { from, card, hero, sell } => self.take(from, card, hero, sell),
            StudyCommand::Sell { hero, card } => self.sell(hero, card),
            StudyCommand::Pass { from, card, to } => self.pass(from, card, to),
            StudyCommand::Combine { hero, card } => self.combine(hero, card),
            StudyCommand::SellGift => Refusal::NoGift.unless(self.sell_gift()),
            _ => Err(Refusal::NotOffered),
        }
    }

    /// The campaign that a checkpoint leads to, if it is a sound one.
    fn redone(&self, checkpoint: StudyCheckpoint) -> Option<Self> {
        let mut playthrough =
            Self { growth: checkpoint.growth.clone(), undo: None, ..self.clone() };
        for (hero, earlier) in playthrough.heroes.iter_mut().zip(&checkpoint.heroes) {
            hero.clone_from(earlier);
        }
        playthrough.move_heroes_to_its_edition();
        playthrough.validate().ok()?;
        let heroes = playthrough.heroes.clone();
        for command in &checkpoint.since {
            playthrough.run_errand(command).ok()?;
        }
        playthrough.undo =
            Some(StudyCheckpoint { heroes, ..checkpoint }).filter(|it| !it.since.is_empty());
        Some(playthrough)
    }

    /// Loading never depends on the undo history: if it does not lead to this campaign, it is dropped.
    pub(crate) fn restore_undo(&mut self, mut checkpoint: StudyCheckpoint) {
        checkpoint.growth.pool = self.growth.pool;
        if self.game.is_none()
            && checkpoint.since.len() <= MAX_UNDO
            && let Some(redone) = self.redone(checkpoint)
            && (&redone.heroes, &redone.growth) == (&self.heroes, &self.growth)
        {
            self.undo = redone.undo;
        }
    }
}
