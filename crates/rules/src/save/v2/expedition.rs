//! An Expedition and its floors: their shapes, and the way to and from the live types.

use crate::{self as live, ConditionId, HeroId, Illegal, TileId, TreasureId, expedition, floor};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct Terms {
    rank: u8,
    party: Vec<HeroId>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Run {
    path: Vec<u8>,
    stage: Stage,
    wear: Vec<Wear>,
    surges: u8,
    omens: Vec<ConditionId>,
    turns: u16,
    kills: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Road,
    Trading,
    Deciding,
    Decided { way: u8, hero: HeroId, bonus: i8, found: Option<TreasureId> },
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Floor {
    room: Option<TileId>,
    handicap: super::Handicap,
    surges: u8,
    wear: Vec<Wear>,
    omens: Vec<ConditionId>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Wear {
    wounds: u8,
    mana_spent: u8,
    half_health: bool,
    half_mana: bool,
}

impl From<&expedition::Terms> for Terms {
    fn from(expedition::Terms { rank, party }: &expedition::Terms) -> Self {
        Self { rank: rank.number(), party: party.clone() }
    }
}

impl TryFrom<Terms> for expedition::Terms {
    type Error = Illegal;

    fn try_from(Terms { rank, party }: Terms) -> Result<Self, Illegal> {
        Ok(Self {
            rank: live::Rank::new(rank).ok_or(Illegal("An Expedition's rank is 0 to 10."))?,
            party,
        })
    }
}

impl From<&expedition::Run> for Run {
    fn from(run: &expedition::Run) -> Self {
        let expedition::Run { path, stage, wear, surges, omens, turns, kills } = run.clone();
        let stage = match stage {
            expedition::Stage::Road => Stage::Road,
            expedition::Stage::Trading => Stage::Trading,
            expedition::Stage::Deciding => Stage::Deciding,
            expedition::Stage::Decided(expedition::Decision { way, hero, bonus, found }) => {
                Stage::Decided { way, hero, bonus, found }
            }
        };
        Self {
            path,
            stage,
            wear: wear.iter().map(Wear::from).collect(),
            surges,
            omens,
            turns,
            kills,
        }
    }
}

impl From<Run> for expedition::Run {
    fn from(Run { path, stage, wear, surges, omens, turns, kills }: Run) -> Self {
        let stage = match stage {
            Stage::Road => expedition::Stage::Road,
            Stage::Trading => expedition::Stage::Trading,
            Stage::Deciding => expedition::Stage::Deciding,
            Stage::Decided { way, hero, bonus, found } => {
                expedition::Stage::Decided(expedition::Decision { way, hero, bonus, found })
            }
        };
        Self {
            path,
            stage,
            wear: wear.iter().map(floor::Wear::from).collect(),
            surges,
            omens,
            turns,
            kills,
        }
    }
}

impl From<&floor::Floor> for Floor {
    fn from(floor::Floor { room, handicap, surges, wear, omens }: &floor::Floor) -> Self {
        Self {
            room: *room,
            handicap: super::Handicap { group: handicap.group, marks: handicap.marks },
            surges: *surges,
            wear: wear.iter().map(Wear::from).collect(),
            omens: omens.clone(),
        }
    }
}

impl From<Floor> for floor::Floor {
    fn from(Floor { room, handicap, surges, wear, omens }: Floor) -> Self {
        let handicap =
            live::content::ruleset::Handicap { group: handicap.group, marks: handicap.marks };
        Self { room, handicap, surges, wear: wear.iter().map(floor::Wear::from).collect(), omens }
    }
}

impl From<&floor::Wear> for Wear {
    fn from(&floor::Wear { wounds, mana_spent, half_health, half_mana }: &floor::Wear) -> Self {
        Self { wounds, mana_spent, half_health, half_mana }
    }
}

impl From<&Wear> for floor::Wear {
    fn from(&Wear { wounds, mana_spent, half_health, half_mana }: &Wear) -> Self {
        Self { wounds, mana_spent, half_health, half_mana }
    }
}
