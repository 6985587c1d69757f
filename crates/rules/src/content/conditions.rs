use super::effect::{Element, Passive, Quirk};
use super::fields::{Icon, Text, flavour, list};
use super::ids::ConditionId;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ConditionDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    pub harmful: bool,
    /// It is the trait of an elite, which a room deals and nothing ends.
    #[serde(default)]
    pub elite: bool,
    /// What a blow that gives it looks like.
    #[serde(serialize_with = "flavour::serialize")]
    pub element: Option<Element>,
    /// A condition says for itself when it ends.
    #[serde(deserialize_with = "list")]
    pub passives: &'static [Passive],
}

impl ConditionDef {
    /// Whether it dazes or stuns.
    pub fn leaves_reeling(&self) -> bool {
        self.passives.iter().any(|it| matches!(it, Passive::Is(Quirk::Sluggish | Quirk::Helpless)))
    }
}

impl ConditionId {
    pub fn is_harmful(self) -> bool {
        self.latest().harmful
    }

    pub fn is_elite_trait(self) -> bool {
        self.latest().elite
    }
}
