//! The stack of things still to happen. Its top is either resolved at once or is the prompt.

use crate::content::card::Card;
use crate::content::effect::Effect;
use crate::content::ids::{EncounterId, HeroId, TreasureId};
use crate::content::ruleset::TurnStep;
use crate::grid::Square;
use crate::treasure::HOARD_SIZE;
use crate::view::Cast;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// Waits for commands until the turn is ended or the hero falls.
    HeroPhase,
    EndHeroPhase,
    /// Waits if the hero stands on two edges.
    Exploration,
    /// An encounter whose choices come afterwards. Waits if the party can afford to cancel it.
    Cancel(EncounterId),
    /// The active hero's monsters and the villains act.
    MonsterPhase,
    MonsterStarts(u16),
    MonsterActs(u16),
    MonsterEnds(u16),
    /// Waits if the effect is a choice.
    Effect(Pending),
    /// Follows a hero's attack roll, and waits if it earned a level.
    LevelCheck {
        hero: HeroId,
        roll: u8,
    },
    /// Ends an action in which a hero of level 2 rolled a natural 20 with this card.
    Master {
        hero: HeroId,
        rolled: Card,
    },
    /// Follows each action and card: treasure, then regeneration, then victory.
    Settle,
    /// Waits to be given to a hero.
    Treasure(TreasureId),
    /// Waits for room in the hero's pack.
    FullPack {
        hero: HeroId,
        card: TreasureId,
    },
    /// Signs the exits of the newest tile.
    Signpost,
    /// Opens the exit that the hero stands at, and waits if there are two.
    Doorway,
    /// The meter rises, and draws an encounter when it is full.
    Dread,
    /// Waits if the card has a choice, or the party can afford to cancel it.
    Encounter(EncounterId),
    PartingBlow(u16),
    /// The move that follows its parting blows.
    Walk(Square),
    /// Damage with no roll, from a mark, a collision or a hazard.
    Harm {
        cast: Cast,
        amount: i32,
    },
    /// Waits for one of the cards to be chosen.
    Hoard([TreasureId; HOARD_SIZE]),
}

impl From<TurnStep> for Step {
    fn from(step: TurnStep) -> Self {
        match step {
            TurnStep::Settle => Self::Settle,
            TurnStep::HeroPhase => Self::HeroPhase,
            TurnStep::EndHeroPhase => Self::EndHeroPhase,
            TurnStep::Exploration => Self::Exploration,
            TurnStep::MonsterPhase => Self::MonsterPhase,
            TurnStep::Signpost => Self::Signpost,
            TurnStep::Doorway => Self::Doorway,
            TurnStep::Dread => Self::Dread,
        }
    }
}

impl Step {
    /// The cards that are in neither a pile nor a pack while it waits.
    pub fn treasures(&self) -> &[TreasureId] {
        match self {
            Self::Treasure(card) | Self::FullPack { card, .. } => std::slice::from_ref(card),
            Self::Hoard(cards) => cards,
            _ => &[],
        }
    }

    /// Whether it may lay a tile or turn an encounter card.
    pub fn draws(self) -> bool {
        matches!(self, Self::Exploration | Self::Doorway | Self::Dread)
    }
}

/// An effect that is yet to be resolved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pending {
    pub effect: &'static Effect,
    pub cast: Cast,
}
