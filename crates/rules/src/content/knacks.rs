//! What a high attribute lets a hero do or know. None changes an attack roll, damage, AC or a power.

use super::attributes::Attribute;
use super::effect::Passive;
use super::fields::{Icon, Text, flavour, list};
use super::ids::{ConditionId, Id, id, read};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KnackDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    /// What it does, in a sentence that fits under an attribute on a phone.
    #[serde(with = "flavour")]
    pub text: Text,
    #[serde(default, deserialize_with = "list")]
    pub passives: &'static [Passive],
    #[serde(default)]
    pub lore: Option<Lore>,
}

/// What a knack does that no passive can say. One hero's serves the party, unless it is marked as the hero's own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lore {
    /// Things open as if a hero had this condition, and a vault is offered with no key.
    StandsInFor(ConditionId),
    /// No trap is sprung on the way in.
    StepsLightly,
    /// A march burns one turn of torch.
    Strides,
    /// What lies behind a sign to the unknown is seen.
    ReadsSigns,
    /// The room behind a sign to a fight is seen.
    ReadsMaps,
    /// The next encounter is seen.
    Foresees,
    /// Taken off the XP that cancels an encounter.
    Counsels(u8),
    /// The hero's own: a surge restores all mana.
    RisesRefreshed,
    /// The hero's own: once a fight, a fall ends at 1 HP.
    GetsUp,
    /// The hero's own: two dice for the checks of features.
    Deft,
    /// The hero's own: two dice for every check.
    Composed,
}

/// The values at which an attribute gives its knacks.
const THRESHOLDS: [u8; 2] = [12, 14];

#[rustfmt::skip]
const KEYS: [&str; 2 * Attribute::COUNT] = [
    "strength-12", "strength-14", "agility-12", "agility-14", "vitality-12", "vitality-14",
    "endurance-12", "endurance-14", "perception-12", "perception-14", "reaction-12", "reaction-14",
    "resistance-12", "resistance-14", "willpower-12", "willpower-14", "intelligence-12", "intelligence-14",
    "wisdom-12", "wisdom-14", "control-12", "control-14", "focus-12", "focus-14",
];

id! {
    /// One of an attribute's two knacks.
    Knack("knack") among KEYS, |_| true
}

impl Id for Knack {
    fn index(self) -> usize {
        self.0.into()
    }
}

impl Knack {
    pub fn attribute(self) -> Attribute {
        Attribute(self.0 / 2)
    }

    /// The value of its attribute that gives it.
    pub fn threshold(self) -> u8 {
        THRESHOLDS[self.index() % 2]
    }
}
