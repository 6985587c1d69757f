use super::effect::{Effect, Effects, Element, Who, has_effect};
use super::fields::{Icon, Text, flavour, list};
use super::ids::FeatureId;
use serde::{Deserialize, Serialize};

/// What sort of thing a feature is, and so how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FeatureLook {
    /// Blocks sight until a figure walks through.
    Door,
    Fixture,
    Trap,
    Ground,
    Goal,
}

/// Three cards to choose from, in place of the one that a feature would give.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Hoard {
    Treasures,
    Relics,
}

/// No feature blocks a square, so none can cut the party off from its objective.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FeatureDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    pub look: FeatureLook,
    /// Its letter in layouts, if it has one.
    #[serde(default)]
    pub glyph: u8,
    /// Its name takes no "a", as "Deep Water" does not.
    #[serde(default, serialize_with = "flavour::serialize")]
    pub uncountable: bool,
    /// What a blow that leaves it looks like.
    #[serde(serialize_with = "flavour::serialize")]
    pub element: Option<Element>,
    /// Befalls a hero who walks in, or any figure that is forced in.
    #[serde(default, deserialize_with = "list")]
    pub enter: Effects,
    /// Monsters go round it, and none appears on it.
    #[serde(default)]
    pub sheer: bool,
    /// This and the next are an action for a hero on or beside it.
    #[serde(default, with = "flavour")]
    pub verb: Text,
    #[serde(default, deserialize_with = "list")]
    pub operate: Effects,
    /// The damage from marks that smashes it, or 0 if none can.
    #[serde(default)]
    pub health: u8,
    #[serde(default, deserialize_with = "list")]
    pub smashed: Effects,
    /// What is left of it then.
    pub wreck: Option<FeatureId>,
    pub hoard: Option<Hoard>,
}

impl FeatureId {
    /// The feature that a letter of a layout stands for, which is the same in every edition.
    pub(crate) fn of_glyph(glyph: u8) -> Option<Self> {
        Self::of_any_edition().find(|feature| feature.latest().glyph == glyph)
    }

    /// Whether it is the thing in an arena that can be turned on the villain.
    pub fn is_bane(self) -> bool {
        has_effect(self.latest().operate, |effect| matches!(effect, Effect::To(Who::Villain(_), _)))
    }

    /// What a hero does to it, such as "Disarm", if anything.
    pub fn verb(self) -> Option<&'static str> {
        Some(self.latest().verb).filter(|verb| !verb.is_empty())
    }
}
