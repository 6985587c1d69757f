//! Why a command was not taken.

use crate::HeroId;
use std::fmt;

/// Whatever was refused has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoAdventure,
    AdventureOver,
    AdventureNotOver,
    /// The fight is waiting for this other hero.
    WaitingFor(HeroId),
    NotOffered,
    NothingToUndo,

    NotInTheStudy,
    NotACampaign,
    QuestLocked,
    WrongParty,
    EmptyName,
    LongName,

    AttributeAtCap,
    NotEnoughPoints,
    WrongPowers,
    NoPick,
    TalentNotOffered,
    TalentKnown,
    TalentNotKnown,
    TooManyTalents,
    NothingToForget,
    CannotMakeWay,

    NotInStock,
    RelicNotOffered,
    NoGift,
    NotEnoughGold,
    PackFull,
    BeltFull,
    PackHasRoom,
    NotInPack,
    NoPair,
    SameHero,

    NotAnExpedition,
    ExpeditionOver,
    ExpeditionIsSet,
    HeroAbsent,
    NoPedlar,
    FightFirst,
    ChoiceFirst,
    GiftFirst,
    NoRoad,
    NoFloorWon,
    NoSuchChoice,
    NoSurge,
}

impl Refusal {
    pub(crate) fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }
}

impl Refusal {
    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::NoAdventure => "No adventure is under way.",
            Self::AdventureOver => "The adventure is over.",
            Self::AdventureNotOver => "The adventure is not over.",
            Self::WaitingFor(_) => "That is another hero's choice.",
            Self::NotOffered => "That cannot be done now.",
            Self::NothingToUndo => "There is nothing to undo since the last roll or reveal.",

            Self::NotInTheStudy => "That has to wait until the party is back in the Study.",
            Self::NotACampaign => "Start a new game to play the campaign.",
            Self::QuestLocked => "Win the adventure before it first.",
            Self::WrongParty => "A party is one to five different heroes.",
            Self::EmptyName => "A name cannot be empty.",
            Self::LongName => "A name can have at most 40 characters.",

            Self::AttributeAtCap => "An attribute cannot be raised past 15.",
            Self::NotEnoughPoints => "Not enough level-up points.",
            Self::WrongPowers => "A hero readies four of their own powers.",
            Self::NoPick => "No talent is waiting to be picked.",
            Self::TalentNotOffered => "That talent is not on offer.",
            Self::TalentKnown => "That talent is known already.",
            Self::TalentNotKnown => "Only a known talent can be forgotten.",
            Self::TooManyTalents => "A hero holds at most five talents.",
            Self::NothingToForget => "There is room for it without forgetting another.",
            Self::CannotMakeWay => "That power does not have to make way.",

            Self::NotInStock => "The shop does not have that.",
            Self::RelicNotOffered => "That relic is not on offer.",
            Self::NoGift => "No such gift is waiting.",
            Self::NotEnoughGold => "Not enough gold.",
            Self::PackFull => "That pack is full.",
            Self::BeltFull => "That belt is full.",
            Self::PackHasRoom => "There is room for it without selling anything.",
            Self::NotInPack => "There is no such card in the pack.",
            Self::NoPair => "That takes two copies of a card that combines.",
            Self::SameHero => "That hero has it already.",

            Self::NotAnExpedition => "This is not an Expedition.",
            Self::ExpeditionOver => "The Expedition is over.",
            Self::ExpeditionIsSet => "An Expedition keeps to its party, its rank and its route.",
            Self::HeroAbsent => "That hero is not on this Expedition.",
            Self::NoPedlar => "There is no pedlar here.",
            Self::FightFirst => "The fight comes first.",
            Self::ChoiceFirst => "There is a choice to make first.",
            Self::GiftFirst => "Take the gift or sell it first.",
            Self::NoRoad => "No road leads there from here.",
            Self::NoFloorWon => "No floor has just been won.",
            Self::NoSuchChoice => "There is no such choice.",
            Self::NoSurge => "No surge is left.",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WaitingFor(hero) => write!(formatter, "That is {}'s choice.", hero.name()),
            _ => formatter.write_str(self.reason()),
        }
    }
}

impl std::error::Error for Refusal {}
