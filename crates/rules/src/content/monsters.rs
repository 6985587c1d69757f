use super::effect::Passive;
use super::fields::{Icon, Text, flavour, list};
use super::ids::MonsterId;
use super::lines::VillainLines;
use super::tactics::Tactic;
use serde::{Deserialize, Serialize};

/// What a monster is for in its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    /// The last one flees.
    Minion,
    Brute,
    Shooter,
    Guard,
    Healer,
    Summoner,
    Villain,
}

impl Role {
    pub fn name(self) -> &'static str {
        ["Minion", "Brute", "Shooter", "Guard", "Healer", "Summoner", "Villain"][self as usize]
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MonsterDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    /// The first edition had no roles.
    pub role: Option<Role>,
    pub ac: i32,
    /// A villain has half as much again for each hero after the first.
    pub health: i32,
    pub attack: i32,
    pub damage: i32,
    pub speed: i32,
    pub xp: i32,
    #[serde(default, deserialize_with = "list")]
    pub passives: &'static [Passive],
    #[serde(deserialize_with = "list")]
    pub tactics: &'static [Tactic],
    /// A villain's tactics from half health down. Other monsters have none.
    #[serde(default, deserialize_with = "list")]
    pub enraged: &'static [Tactic],
    #[serde(default, serialize_with = "flavour::serialize")]
    pub lines: Option<VillainLines>,
}

impl MonsterDef {
    /// Those of both phases.
    pub fn every_tactic(&self) -> impl Iterator<Item = &'static Tactic> + use<> {
        self.tactics.iter().chain(self.enraged)
    }
}

impl MonsterId {
    /// A villain has a name; any other monster needs an article.
    pub(crate) fn title(self) -> String {
        if self.is_villain() { self.name().into() } else { format!("The {}", self.name()) }
    }

    pub fn is_villain(self) -> bool {
        !self.latest().enraged.is_empty()
    }
}
