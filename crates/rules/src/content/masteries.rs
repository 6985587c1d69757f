//! The improvement that a natural 20 brings to a power or a basic attack.

use super::effect::{Aim, Effect, Effects};
use super::fields::{Text, flavour, list};
use super::ids::{HeroId, PowerId};
use super::table::Table;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Masteries {
    pub attacks: Table<HeroId, MasteryDef>,
    pub powers: Table<PowerId, MasteryDef>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MasteryDef {
    #[serde(with = "flavour")]
    pub name: Text,
    /// Added to a power's range.
    #[serde(default)]
    pub range: u8,
    /// Taken off a power's mana.
    #[serde(default)]
    pub cheaper: u8,
    /// This and the next follow each attack roll, on the figure attacked.
    #[serde(default, deserialize_with = "list")]
    pub hit: Effects,
    #[serde(default, deserialize_with = "list")]
    pub miss: Effects,
    /// Follows a power, on its target.
    #[serde(default, deserialize_with = "list")]
    pub then: Effects,
}

impl MasteryDef {
    /// Every effect, nested ones included.
    pub fn effects(&self) -> Vec<&'static Effect> {
        let mut all = Vec::new();
        for effect in [self.hit, self.miss, self.then].into_iter().flatten() {
            effect.walk(&mut |effect| all.push(effect));
        }
        all
    }

    pub fn lengthened(&self, aim: Aim) -> Aim {
        match aim {
            Aim::User => aim,
            Aim::Foe(range) => Aim::Foe(range.saturating_add(self.range)),
            Aim::Ally(range) => Aim::Ally(range.saturating_add(self.range)),
            Aim::OtherAlly(range) => Aim::OtherAlly(range.saturating_add(self.range)),
        }
    }
}
