//! The words that a monster's behaviour is written in.

use crate::FeatureId;
use crate::board::Shape;
use crate::effect::{Effects, Test, attack};

/// Whom a tactic is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Prey {
    Nearest,
    Weakest,
    Farthest,
    WoundedAlly,
    Itself,
    /// The nearest thing that can be smashed. Only a mark can aim at one.
    Thing,
}

/// How a monster moves before it acts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gait {
    /// No farther than it must.
    Advance,
    Hold,
    /// As far from the heroes as the range allows.
    Withdraw,
    /// As far from where it stands as the range allows.
    Circle,
}

/// The squares that a tactic marks instead of acting at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub shape: Shape,
    /// Left on the square aimed at, after the blow.
    pub leaves: Option<FeatureId>,
}

/// A monster uses the first of its tactics whose test holds and whose prey it can reach.
#[derive(Debug, PartialEq)]
pub(crate) struct Tactic {
    pub name: &'static str,
    pub when: Test,
    pub prey: Prey,
    pub gait: Gait,
    pub range: u8,
    /// For a mark, what befalls each figure that its blow catches.
    pub effects: Effects,
    pub area: Option<Area>,
}

impl Tactic {
    pub const fn when(self, when: Test) -> Self {
        Self { when, ..self }
    }

    pub const fn on(self, prey: Prey) -> Self {
        Self { prey, ..self }
    }

    pub const fn gait(self, gait: Gait) -> Self {
        Self { gait, ..self }
    }

    pub const fn leaving(mut self, feature: FeatureId) -> Self {
        if let Some(area) = &mut self.area {
            area.leaves = Some(feature);
        }
        self
    }
}

pub(crate) const STRIKE: Effects = &[attack(0, 0, &[])];

/// An attack that deals part of its damage, and any rider, only to a hero who then fails a check.
macro_rules! blow {
    ($attribute:ident, $part:literal $(, $rider:expr)*) => {
        &[attack(0, 1 - $part, &[check(A::$attribute, 13, &[], &[Damage($part) $(, $rider)*])])]
    };
}
pub(crate) use blow;

pub(crate) const fn ranged(name: &'static str, range: u8, effects: Effects) -> Tactic {
    let (when, prey, gait) = (Test::Always, Prey::Nearest, Gait::Advance);
    Tactic { name, when, prey, gait, range, effects, area: None }
}

pub(crate) const fn melee(name: &'static str, effects: Effects) -> Tactic {
    ranged(name, 1, effects)
}

pub(crate) const fn own(name: &'static str, effects: Effects) -> Tactic {
    ranged(name, 0, effects).on(Prey::Itself).gait(Gait::Hold)
}

pub(crate) const fn mark(name: &'static str, range: u8, shape: Shape, rider: Effects) -> Tactic {
    Tactic { area: Some(Area { shape, leaves: None }), ..ranged(name, range, rider) }
}
