//! Ways to win an adventure that the wizard pays for, once.

use super::fields::{Icon, Text, flavour};
use super::ids::AdventureId;
use serde::{Deserialize, Serialize};

/// Something that is counted while an adventure is played. Saves hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deed {
    /// A monster is pushed into something.
    Slam,
    /// A mark lands on a monster.
    FriendlyFire,
    /// A mark lands on a hero.
    Caught,
    PartingBlow,
    /// A mark smashes a thing.
    Smash,
    Consumable,
    /// A chest or a vault is opened.
    Chest,
}

/// What a victory needs to count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Terms {
    NobodyFalls,
    AtLeast(u8, Deed),
    Never(Deed),
    /// In hero turns.
    Within(u16),
    OnHard,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FeatDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    pub adventure: AdventureId,
    pub terms: Terms,
    pub gold: u32,
}
