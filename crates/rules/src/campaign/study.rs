//! What can be done in the Wizard's Study.

use super::{Campaign, Mode};
use crate::command::require;
use crate::save::are_distinct;
use crate::{
    Difficulty, Edition, Game, HeroId, Illegal, PACK_SIZE, PowerId, Purchase, Quest, Setup,
    TreasureId,
};

/// The longest name that a campaign can have.
pub const MAX_NAME_CHARS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum StudyCommand {
    Upgrade(HeroId, Purchase),
    /// In turn order.
    SetParty(Vec<HeroId>),
    Ready(HeroId, Vec<PowerId>),
    Pass {
        from: HeroId,
        slot: u8,
        to: HeroId,
    },
    Drop {
        hero: HeroId,
        slot: u8,
    },
    SetDifficulty(Difficulty),
    /// Allowed during an adventure too.
    Rename(String),
    Begin(Quest),
    /// Returns to the Study from an adventure that has ended.
    Conclude,
    /// Puts away [`Campaign::news`].
    ReadNews,
    /// Spends a pick on one of [`Campaign::talent_offer`]. A hero who holds five must forget one.
    Learn {
        hero: HeroId,
        talent: PowerId,
        forget: Option<PowerId>,
    },
    /// Spends a pick on nothing.
    KeepTalents(HeroId),
    Buy {
        card: TreasureId,
        hero: HeroId,
    },
    Sell {
        hero: HeroId,
        slot: u8,
    },
    /// Joins two copies that are in the hero's pack.
    Combine {
        hero: HeroId,
        card: TreasureId,
    },
    /// One of [`Campaign::relic_offer`].
    TakeRelic {
        card: TreasureId,
        hero: HeroId,
    },
}

pub(crate) fn check_party(party: &[HeroId]) -> Result<(), Illegal> {
    require(
        (1..=5).contains(&party.len()) && are_distinct(party),
        "A party is one to five different heroes.",
    )
}

pub(crate) fn check_name(name: &str) -> Result<(), Illegal> {
    require(!name.is_empty(), "A name cannot be empty.")?;
    require(name.chars().nth(MAX_NAME_CHARS).is_none(), "A name can have at most 40 characters.")
}

impl Campaign {
    pub fn study(&mut self, command: StudyCommand) -> Result<(), Illegal> {
        if let Some(run) = &self.run {
            run.allows(&command, &self.party)?;
        }
        match command {
            StudyCommand::Rename(name) => {
                check_name(name.trim())?;
                self.name = name.trim().into();
            }
            StudyCommand::Conclude => self.conclude()?,
            _ if self.game.is_some() => {
                return Err(Illegal("That has to wait until the party is back in the Study."));
            }
            StudyCommand::Upgrade(hero, purchase) => {
                *self.hero_mut(hero) = self.hero(hero).upgraded(&purchase)?
            }
            StudyCommand::SetParty(party) => {
                check_party(&party)?;
                self.party = party;
            }
            StudyCommand::Ready(hero, powers) => {
                *self.hero_mut(hero) = self.hero(hero).readying(powers)?
            }
            StudyCommand::Pass { from, slot, to } => {
                require(self.hero(to).pack.len() < PACK_SIZE, "That pack is full.")?;
                let card = self.unpack(from, slot)?;
                self.hero_mut(to).pack.push(card);
            }
            StudyCommand::Drop { hero, slot } => _ = self.unpack(hero, slot)?,
            StudyCommand::Learn { hero, talent, forget } => self.learn(hero, talent, forget)?,
            StudyCommand::KeepTalents(hero) => self.spend_pick(hero)?,
            StudyCommand::Buy { card, hero } => self.buy(card, hero)?,
            StudyCommand::Sell { hero, slot } => self.sell(hero, slot)?,
            StudyCommand::Combine { hero, card } => self.combine(hero, card)?,
            StudyCommand::TakeRelic { card, hero } => self.take_relic(card, hero)?,
            StudyCommand::SetDifficulty(difficulty) => self.difficulty = difficulty,
            StudyCommand::ReadNews => self.known_edition = Edition::CURRENT,
            StudyCommand::Begin(quest) => {
                require(self.mode == Mode::Campaign, "Start a new game to play the campaign.")?;
                require(self.is_open(quest), "Win the adventure before it first.")?;
                let party = self.party.iter().map(|&hero| self.hero(hero).clone()).collect();
                let mut setup = Setup::new(quest, self.difficulty, self.dice.seed(), party);
                setup.xp = self.xp;
                self.known_edition = Edition::CURRENT;
                self.game = Some(Game::start(setup));
            }
        }
        Ok(())
    }
}
