use super::attributes::Attribute;
use super::effect::Passive;
use super::fields::{Icon, Text, flavour, list};
use super::ids::HeroId;
use super::lines::Remarks;
use serde::{Deserialize, Serialize};

/// One side of a hero's card.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HeroLevel {
    pub max_hp: i32,
    pub ac: i32,
    pub surge_value: i32,
    pub attack_bonus: i32,
    pub damage: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HeroDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    #[serde(with = "flavour")]
    pub class: Text,
    #[serde(with = "flavour")]
    pub role: Text,
    /// Both sides of the card: the specification's `HERO_LEVELS`.
    pub levels: [HeroLevel; 2],
    pub speed: i32,
    pub mana: i32,
    /// Of the basic attack.
    pub range: u8,
    /// It starts higher than the others.
    pub signature: Attribute,
    #[serde(default, deserialize_with = "list")]
    pub passives: &'static [Passive],
    #[serde(default, serialize_with = "flavour::serialize")]
    pub remarks: Option<Remarks>,
}

impl HeroDef {
    pub fn side(&self, level: u8) -> HeroLevel {
        self.levels[usize::from(level > 1)]
    }
}

impl HeroId {
    pub fn class(self) -> &'static str {
        self.latest().class
    }

    /// How the hero plays, in a few words.
    pub fn role(self) -> &'static str {
        self.latest().role
    }
}
