use super::effect::{Aim, Effects, Passive};
use super::fields::{Icon, Text, flavour, list};
use super::ids::{HeroId, PowerId};
use super::joint::Joint;
use serde::{Deserialize, Serialize};

/// A power that a hero starts with, a talent or a joint move.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PowerDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    pub hero: HeroId,
    /// It has to be learnt.
    #[serde(default)]
    pub talent: bool,
    #[serde(default)]
    pub joint: Option<Joint>,
    /// In mana, before any modifier.
    #[serde(default)]
    pub cost: u8,
    /// A quick power costs no action.
    #[serde(default)]
    pub quick: bool,
    #[serde(default)]
    pub aim: Aim,
    #[serde(default, deserialize_with = "list")]
    pub effects: Effects,
    /// What a talent that is never used does for as long as it is held.
    #[serde(default, deserialize_with = "list")]
    pub passives: &'static [Passive],
}

impl PowerId {
    pub fn hero(self) -> HeroId {
        self.latest().hero
    }

    /// Whether it has to be learnt.
    pub fn is_talent(self) -> bool {
        self.latest().talent
    }

    /// Whether it is a talent that works by itself, and so is never readied.
    pub fn is_passive(self) -> bool {
        !self.latest().passives.is_empty()
    }
}
