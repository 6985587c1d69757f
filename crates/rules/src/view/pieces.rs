//! What stands and lies on the board.

use crate::attributes::HeroRecord;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::feats::Deed;
use crate::content::ids::{ConditionId, FeatureId, HeroId, MonsterId};
use crate::floor::Wear;
use crate::grid::{Side, Square};

/// No more appear while this many are on the board.
pub(crate) const MAX_MONSTERS: usize = 40;

/// What heroes and monsters have in common.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Body {
    pub square: Square,
    pub health: i32,
    pub conditions: Vec<ConditionId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hero {
    pub record: HeroRecord,
    pub body: Body,
    pub mana: i32,
    /// Half points of regeneration that are carried over.
    pub half_health: bool,
    pub half_mana: bool,
}

impl Hero {
    /// What they would carry out of the fight.
    pub fn wear(&self) -> Wear {
        let halves =
            Wear { half_health: self.half_health, half_mana: self.half_mana, ..Wear::default() };
        halves.leaving(self.body.health, self.mana, &self.record.stats())
    }
}

/// A defeated monster stays until the action that felled it has resolved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Monster {
    pub serial: u16,
    pub kind: MonsterId,
    pub body: Body,
    pub max_health: i32,
    /// A villain has none.
    pub owner: Option<HeroId>,
    pub enraged: bool,
    pub mark: Option<Mark>,
    /// In this phase. It tells where the monster is in its cycle.
    pub marks_made: u8,
    /// The turn in which it appeared, if it must wait that turn out. Like the next two, 0 for none.
    pub arrived: u16,
    /// The turn in which its last mark landed.
    pub landed: u16,
    /// The turn of its last parting blow.
    pub parted: u16,
}

impl Monster {
    pub fn new(serial: u16, kind: MonsterId, square: Square, health: i32, owner: HeroId) -> Self {
        Self {
            serial,
            kind,
            body: Body { square, health, conditions: Vec::new() },
            max_health: health,
            owner: (!kind.is_villain()).then_some(owner),
            enraged: false,
            mark: None,
            marks_made: 0,
            arrived: 0,
            landed: 0,
            parted: 0,
        }
    }

    pub fn elite_trait(&self) -> Option<ConditionId> {
        self.body.conditions.iter().copied().find(|condition| condition.is_elite_trait())
    }
}

/// The monsters that are yet to join a fight.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Wave {
    /// They come as this turn ends, or sooner if no monster is left.
    pub due: u16,
    pub arrivals: Vec<(MonsterId, Square)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    /// Its place among the maker's [tactics](crate::content::monsters::MonsterDef::every_tactic).
    pub tactic: u8,
    /// A push may have carried some of these off the floor.
    pub squares: Vec<Square>,
    pub aim: Square,
    /// It lands when its maker acts in this turn or a later one.
    pub due: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Feature {
    pub id: FeatureId,
    pub square: Square,
    /// The damage that marks have done to it.
    pub wounds: u8,
}

impl Feature {
    pub fn new(id: FeatureId, square: Square) -> Self {
        Self { id, square, wounds: 0 }
    }
}

/// The one treasure card of a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Claim {
    Unearned,
    Earned,
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    /// Counts every hero's turns, from 1.
    pub number: u16,
    pub hero: HeroId,
    /// Moves begun, each worth the hero's speed.
    pub moves: u8,
    /// Steps taken out of those moves, less any that were granted.
    pub walked: i16,
    pub actions: u8,
    pub has_moved: bool,
    pub has_acted: bool,
    pub has_slain: bool,
    pub has_slain_elite: bool,
    pub treasure: Claim,
    pub shoves: u8,
    /// The party has marched or opened an exit.
    pub has_pressed_on: bool,
    /// The action under way has the second die.
    pub has_second_die: bool,
    /// A bit for each readied power that has had its one use.
    pub powers_spent: u8,
}

impl Turn {
    pub fn new(number: u16, hero: HeroId) -> Self {
        Self {
            number,
            hero,
            moves: 1,
            walked: 0,
            actions: 1,
            has_moved: false,
            has_acted: false,
            has_slain: false,
            has_slain_elite: false,
            treasure: Claim::Unearned,
            shoves: 0,
            has_pressed_on: false,
            has_second_die: false,
            powers_spent: 0,
        }
    }
}

/// The card behind an effect, and the figures that it concerns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cast {
    pub card: Card,
    pub user: Figure,
    pub target: Figure,
    /// Where the card lies, if it is a feature.
    pub at: Option<Square>,
}

impl Cast {
    pub fn new(card: Card, user: Figure, target: Figure) -> Self {
        Self { card, user, target, at: None }
    }

    pub fn of_feature(feature: Feature, figure: Figure) -> Self {
        Self { at: Some(feature.square), ..Self::new(Card::Feature(feature.id), figure, figure) }
    }

    pub fn by(self, hero: HeroId) -> Self {
        Self { user: Figure::Hero(hero), ..self }
    }

    pub fn on(self, target: Figure) -> Self {
        Self { target, ..self }
    }
}

/// What an exit says of the place beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Fight,
    HardFight,
    Shrine,
    Find,
    Unknown,
    Key,
    Vault,
    Goal,
}

/// A way on from the newest tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Exit {
    pub side: Side,
    pub sign: Sign,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Deeds {
    /// Each once, in the order that they first fell.
    pub fell: Vec<HeroId>,
    /// In the order of [`Deed::ALL`].
    pub counts: [u8; Deed::ALL.len()],
}

impl Deeds {
    pub fn count(&self, deed: Deed) -> u8 {
        self.counts[deed as usize]
    }

    pub(super) fn add(&mut self, deed: Deed) {
        self.counts[deed as usize] = self.count(deed).saturating_add(1);
    }
}
