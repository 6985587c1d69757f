//! An Expedition and its floors: their shapes, and the way to and from those that are no mirror.

use crate::{self as live, BoonId, ConditionId, HeroId, Illegal, Pool, TileId, TreasureId, route};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct Terms {
    pub rank: u8,
    pub party: Vec<HeroId>,
    #[serde(default, skip_serializing_if = "Pool::is_empty")]
    pub pool: Pool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit: Option<BoonId>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Run {
    pub path: Vec<u8>,
    pub stage: Stage,
    pub wear: Vec<Wear>,
    pub surges: u8,
    pub omens: Vec<ConditionId>,
    pub turns: u16,
    pub kills: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boon: Option<BoonId>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Road,
    Trading,
    Deciding,
    Decided { way: u8, hero: HeroId, bonus: i8, found: Option<TreasureId> },
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Handicap {
    pub group: i8,
    pub marks: i8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub elites: i8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wave: i8,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Floor {
    pub room: Option<TileId>,
    pub handicap: Handicap,
    pub surges: u8,
    pub wear: Vec<Wear>,
    pub omens: Vec<ConditionId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Wear {
    pub wounds: u8,
    pub mana_spent: u8,
    pub half_health: bool,
    pub half_mana: bool,
}

impl From<&route::Terms> for Terms {
    fn from(&route::Terms { rank, ref party, pool, kit }: &route::Terms) -> Self {
        Self { rank: rank.number(), party: party.clone(), pool, kit }
    }
}

impl TryFrom<Terms> for route::Terms {
    type Error = Illegal;

    fn try_from(Terms { rank, party, pool, kit }: Terms) -> Result<Self, Illegal> {
        Ok(Self {
            rank: live::Rank::new(rank).ok_or(Illegal("An Expedition's rank is 0 to 10."))?,
            party,
            pool,
            kit,
        })
    }
}

impl From<route::Stage> for Stage {
    fn from(stage: route::Stage) -> Self {
        match stage {
            route::Stage::Road => Self::Road,
            route::Stage::Trading => Self::Trading,
            route::Stage::Deciding => Self::Deciding,
            route::Stage::Decided(route::Decision { way, hero, bonus, found }) => {
                Self::Decided { way, hero, bonus, found }
            }
        }
    }
}

impl From<Stage> for route::Stage {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Road => Self::Road,
            Stage::Trading => Self::Trading,
            Stage::Deciding => Self::Deciding,
            Stage::Decided { way, hero, bonus, found } => {
                Self::Decided(route::Decision { way, hero, bonus, found })
            }
        }
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
