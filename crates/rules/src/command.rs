//! What a player can be asked, and what they can answer.

use crate::{Card, Edition, EncounterId, HeroId, Icon, PowerId, Side, Square, Stats, TreasureId};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A hero, or a monster by the serial number it was given when it appeared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Hero(HeroId),
    Monster(u16),
}

impl Figure {
    pub(crate) fn is_hero(self) -> bool {
        matches!(self, Self::Hero(_))
    }
}

/// Something that the active hero can do to a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Attack,
    Power(PowerId),
    Item(TreasureId),
}

impl Action {
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Attack => None,
            Self::Power(power) => Some(Card::Power(power)),
            Self::Item(item) => Some(Card::Treasure(item)),
        }
    }

    pub fn name(self) -> &'static str {
        self.card().map_or("Attack", Card::name)
    }

    pub fn icon(self) -> Icon {
        self.card().map_or(Icon("crossed-swords"), Card::icon)
    }

    /// Whether it leaves the hero's action unspent.
    pub fn is_quick(self, edition: Edition) -> bool {
        match self {
            Self::Attack => false,
            Self::Power(power) => power.row(edition).quick,
            Self::Item(_) => true,
        }
    }
}

/// A player's intent. The rules work out the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Move(Square),
    Act(Action, Figure),
    /// Uses the feature on this square.
    Operate(Square),
    EndTurn,
    Explore(Side),
    /// Pays XP to cancel the encounter.
    Cancel,
    /// Lets the encounter happen.
    Face,
    Choose(u8),
    Give(HeroId),
    /// Discards the treasure at once. Offered when every pack is full, in an edition with no gold.
    Leave,
    /// A slot of the full pack, or the slot after the last for the new card.
    Discard(u8),
    Continue,
    Undo,
    Retreat,
    /// Pushes the adjacent monster with this serial, for no action.
    Shove(u16),
    /// Walks the whole party there and ends the turn. At an exit, it goes on through.
    March(Square),
    /// Sells the treasure that was drawn.
    Sell,
    /// Gives the treasure to a hero whose pack is full, and sells the card in this slot.
    Exchange(HeroId, u8),
    /// Takes this card of a chest's three, and gives it to the hero.
    Pick(u8, HeroId),
    /// An [`Act`](Self::Act) with the second die: it costs XP, and each attack roll is the better of two.
    Twice(Action, Figure),
}

impl Command {
    /// The same command without the second die.
    #[must_use]
    pub fn plain(self) -> Self {
        if let Self::Twice(action, target) = self { Self::Act(action, target) } else { self }
    }

    /// The same command with the second die, if it is of a kind that could have one.
    pub fn twice(self) -> Option<Self> {
        let Self::Act(action, target) = self.plain() else { return None };
        Some(Self::Twice(action, target))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Victory,
    Defeat,
    /// It costs what a defeat does.
    Retreat,
}

impl Outcome {
    pub fn is_victory(self) -> bool {
        self == Self::Victory
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Victory => "Victory",
            Self::Defeat => "Defeat",
            Self::Retreat => "Retreat",
        }
    }
}

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    Turn(HeroId),
    /// The hero stands on two unexplored edges.
    Edge {
        hero: HeroId,
        sides: Vec<Side>,
    },
    /// `blocks_level_up` warns that paying would leave a level-1 hero too little XP to level.
    Cancel {
        hero: HeroId,
        encounter: EncounterId,
        blocks_level_up: bool,
    },
    Choice {
        hero: HeroId,
        card: Card,
        choices: u8,
    },
    /// `hero` has drawn it, and says who takes it.
    Treasure {
        hero: HeroId,
        card: TreasureId,
    },
    /// `card` was given to a hero whose pack is full.
    Discard {
        hero: HeroId,
        card: TreasureId,
    },
    /// `xp` is the party's before it pays.
    LevelUp {
        hero: HeroId,
        before: Stats,
        after: Stats,
        xp: i32,
    },
    Over(Outcome),
    /// An encounter, and how many choices it has. It takes one of them, or `Face` if it has none, or else `Cancel`.
    Encounter {
        hero: HeroId,
        encounter: EncounterId,
        choices: u8,
        can_cancel: bool,
        blocks_level_up: bool,
    },
    /// A chest or a vault. The card that is chosen is the turn's draw.
    Hoard {
        hero: HeroId,
        cards: Vec<TreasureId>,
    },
}

impl Prompt {
    /// The hero who is asked, unless the game is over.
    pub fn hero(&self) -> Option<HeroId> {
        match *self {
            Self::Turn(hero)
            | Self::Edge { hero, .. }
            | Self::Cancel { hero, .. }
            | Self::Choice { hero, .. }
            | Self::Treasure { hero, .. }
            | Self::Discard { hero, .. }
            | Self::LevelUp { hero, .. }
            | Self::Encounter { hero, .. }
            | Self::Hoard { hero, .. } => Some(hero),
            Self::Over(_) => None,
        }
    }
}

/// What is unsound in a set-up or in something stored, worded for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal(pub(crate) &'static str);

impl fmt::Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

impl std::error::Error for Illegal {}

pub(crate) fn require(holds: bool, otherwise: &'static str) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(Illegal(otherwise)) }
}

/// A file that holds what a command would have been refused for is unsound for the same reason.
impl From<crate::Refusal> for Illegal {
    fn from(refusal: crate::Refusal) -> Self {
        Self(refusal.reason())
    }
}
