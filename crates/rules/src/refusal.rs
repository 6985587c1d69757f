//! Why a command was not taken. `text/refusals.rs` has the words.

use crate::HeroId;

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
