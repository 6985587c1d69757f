//! The guided first adventure: its lessons, and the dice and cards that they count on.

use super::fields::{Text, flavour};
use super::ids::{AdventureId, EncounterId, HeroId, PowerId, TileId, TreasureId};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tutorial {
    pub adventure: AdventureId,
    pub hero: HeroId,
    pub xp: i32,
    pub rolls: Vec<u8>,
    pub tiles: Vec<TileId>,
    pub encounters: Vec<EncounterId>,
    pub treasures: Vec<TreasureId>,
    /// The last two are given in the Study.
    pub lessons: Vec<LessonDef>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LessonDef {
    #[serde(with = "flavour")]
    pub title: Text,
    #[serde(with = "flavour")]
    pub text: Text,
    /// The one thing that the board accepts.
    pub task: Option<Task>,
}

/// A square is its x and y, and a monster its number.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Task {
    Move(i16, i16),
    March(i16, i16),
    Attack(u16),
    Power(PowerId, u16),
    Shove(u16),
    Give,
    Continue,
    EndTurn,
}
