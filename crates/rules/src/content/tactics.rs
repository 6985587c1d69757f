//! The words that a monster's behaviour is written in.

use super::effect::{Effect, Effects, Test};
use super::fields::{Text, flavour, list, one};
use super::ids::FeatureId;
use serde::{Deserialize, Serialize};

/// Whom a tactic is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Prey {
    #[default]
    Nearest,
    Weakest,
    Farthest,
    WoundedAlly,
    Itself,
    /// The nearest thing that can be smashed. Only a mark can aim at one.
    Thing,
}

/// How a monster moves before it acts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Gait {
    /// No farther than it must.
    #[default]
    Advance,
    Hold,
    /// As far from the heroes as the range allows.
    Withdraw,
    /// As far from where it stands as the range allows.
    Circle,
}

/// The patterns of squares that a monster can mark.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Shape {
    /// Straight from the maker, along a row, a column or a diagonal.
    Line(u8),
    /// From the maker along a row or a column, one square wider on each side with every step.
    Cone(u8),
    /// The square aimed at, and the two beside it that the maker also touches.
    Arc,
    /// Everything within so many squares of the maker.
    Around(u8),
    /// The squares exactly this far from the maker.
    Ring(u8),
    /// The square aimed at, and everything within so many of it.
    Blast(u8),
    /// The square aimed at, and so many along its row and its column.
    Cross(u8),
    /// The square under each standing hero.
    Rain,
}

/// The squares that a tactic marks instead of acting at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Area {
    /// What a save calls the mark, so that the tactic's name can be mended.
    #[serde(deserialize_with = "flavour::deserialize")]
    pub key: Text,
    pub shape: Shape,
    /// Left on the square aimed at, after the blow.
    pub leaves: Option<FeatureId>,
}

/// A monster uses the first of its tactics whose test holds and whose prey it can reach.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tactic {
    #[serde(with = "flavour")]
    pub name: Text,
    #[serde(default)]
    pub when: Test,
    #[serde(default)]
    pub prey: Prey,
    #[serde(default)]
    pub gait: Gait,
    #[serde(default = "one")]
    pub range: u8,
    pub area: Option<Area>,
    /// For a mark, what befalls each figure that its blow catches.
    #[serde(default, deserialize_with = "list")]
    pub effects: Effects,
}

pub(crate) const STRIKE: Effects = &[Effect::Attack { bonus: 0, damage: 0, hit: &[], miss: &[] }];
