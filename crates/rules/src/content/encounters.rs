use super::effect::{Effects, Law};
use super::fields::{Icon, Text, flavour, list};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EncounterKind {
    Event,
    Trap,
    Curse,
    /// Stays in play until the next environment replaces it.
    Environment,
    /// Does no harm, so the party is not asked whether to cancel it.
    Boon,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EncounterDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    #[serde(with = "flavour")]
    pub flavour: Text,
    pub kind: EncounterKind,
    /// The first treasure tier whose adventures hold it.
    pub tier: u8,
    /// Resolved on the active hero.
    #[serde(default, deserialize_with = "list")]
    pub effects: Effects,
    /// What holds while an environment is in play.
    #[serde(default)]
    pub law: Law,
}
