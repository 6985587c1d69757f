//! Format 1, which the first release wrote. Nothing here may change. The shapes that can be serialized are format 2's
//! as well.
//!
//! Ids, squares and the closed public enums can never change either, so they stand for themselves.

use crate::{
    AdventureId, Attribute, Card, ConditionId, Difficulty, EncounterId, FeatureId, Figure, HeroId,
    MonsterId, Outcome, PowerId, Quest, Square, TileId, TreasureId,
};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub(crate) struct Playthrough {
    pub name: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub dice: Dice,
    pub heroes: Vec<HeroRecord>,
    pub party: Vec<HeroId>,
    pub xp: i32,
    pub won: Vec<AdventureId>,
    pub deepest: u16,
    pub history: Vec<PastAdventure>,
    pub last_recording: Option<Recording>,
    pub game: Option<Game>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    Campaign,
    Tutorial,
    Challenge(SeededRun),
}

#[derive(Deserialize)]
pub(crate) struct SeededRun {
    pub adventure: AdventureId,
    pub seed: String,
    pub difficulty: Difficulty,
    pub day: Option<u32>,
}

#[derive(Clone, Deserialize)]
pub(crate) struct PastAdventure {
    pub quest: Quest,
    pub difficulty: Difficulty,
    pub outcome: Outcome,
    pub party: Vec<HeroId>,
    pub turns: u16,
    pub kills: u16,
    pub score: i32,
}

#[derive(Clone, Deserialize)]
pub(crate) struct HeroRecord {
    pub id: HeroId,
    pub level: u8,
    pub points: u16,
    pub attributes: Vec<(Attribute, u8)>,
    pub pack: Vec<TreasureId>,
    pub readied: Vec<PowerId>,
}

/// Stored as text, since JavaScript's numbers cannot hold 64 bits.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Seed(pub u64);

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.0.to_string()
    }
}

impl TryFrom<String> for Seed {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).map_err(|_| "a seed is not a whole number")
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Dice {
    pub seed: Seed,
    pub drawn: u32,
}

/// 0 for a retreat, or else the place of a command among the game's options, from 1.
pub(crate) type OptionNumber = u16;

#[derive(Deserialize)]
pub(crate) struct Recording {
    pub rules: u32,
    pub setup: Setup,
    pub choices: Vec<OptionNumber>,
}

#[derive(Deserialize)]
pub(crate) struct Setup {
    pub quest: Quest,
    pub difficulty: Difficulty,
    pub seed: Seed,
    pub party: Vec<HeroRecord>,
    pub xp: i32,
    pub script: Script,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Script {
    pub rolls: Vec<u8>,
    pub tiles: Vec<TileId>,
    pub monsters: Vec<MonsterId>,
    pub encounters: Vec<EncounterId>,
    pub treasures: Vec<TreasureId>,
    pub explored: u8,
    pub placed: Vec<(MonsterId, Square)>,
    pub depth: Option<u8>,
    pub menace: Option<i8>,
}

#[derive(Deserialize)]
pub(crate) struct Game {
    pub setup: Setup,
    pub state: State,
    pub record: Choices,
    pub undo: Option<Checkpoint>,
    pub log: Vec<String>,
}

#[derive(Deserialize)]
pub(crate) struct Choices {
    pub rules: u32,
    pub made: u32,
    pub choices: Vec<OptionNumber>,
}

#[derive(Deserialize)]
pub(crate) struct Checkpoint {
    pub state: State,
    pub since: Vec<OptionNumber>,
}

#[derive(Deserialize)]
pub(crate) struct State {
    pub view: View,
    pub secrets: Secrets,
    pub stack: Vec<Step>,
}

#[derive(Deserialize)]
pub(crate) struct View {
    pub quest: Quest,
    pub menace: i32,
    pub depth: u8,
    pub board: Vec<Tile>,
    pub features: Vec<Feature>,
    pub heroes: Vec<Hero>,
    pub monsters: Vec<Monster>,
    pub last_serial: u16,
    pub turn: Turn,
    pub xp: i32,
    pub surges: i32,
    pub torch: i32,
    pub environment: Option<EncounterId>,
    pub progress: u16,
    pub fighting: bool,
    pub kills: u16,
    pub treasures: u16,
    pub outcome: Option<Outcome>,
}

#[derive(Deserialize)]
pub(crate) struct Tile {
    pub tile: TileId,
    pub origin: Square,
    /// Clockwise quarter turns.
    pub turns: u8,
    /// One bit for each open side, clockwise from the north.
    pub open: u8,
}

#[derive(Deserialize)]
pub(crate) struct Feature {
    pub id: FeatureId,
    pub square: Square,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Body {
    pub square: Square,
    pub health: i32,
    pub conditions: Vec<ConditionId>,
}

#[derive(Clone, Deserialize)]
pub(crate) struct Hero {
    pub record: HeroRecord,
    pub body: Body,
    pub mana: i32,
    pub half_health: bool,
    pub half_mana: bool,
}

#[derive(Deserialize)]
pub(crate) struct Monster {
    pub serial: u16,
    pub kind: MonsterId,
    pub body: Body,
    pub max_health: i32,
    pub owner: Option<HeroId>,
    pub enraged: bool,
}

#[derive(Deserialize)]
pub(crate) struct Turn {
    pub number: u16,
    pub hero: HeroId,
    pub moves: u8,
    pub walked: i16,
    pub actions: u8,
    pub has_moved: bool,
    pub has_acted: bool,
    pub has_slain: bool,
    pub treasure: Claim,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Claim {
    Unearned,
    Earned,
    Drawn,
}

#[derive(Deserialize)]
pub(crate) struct Secrets {
    pub reveals: u32,
    pub dice: Dice,
    pub fixed_rolls: Vec<u8>,
    pub tiles: Deck<TileId>,
    pub monsters: Deck<MonsterId>,
    pub encounters: Deck<EncounterId>,
    pub treasures: Deck<TreasureId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Deck<T> {
    pub draw_pile: Vec<T>,
    pub discard_pile: Vec<T>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    HeroPhase,
    EndHeroPhase,
    Exploration,
    Encounter(EncounterId),
    MonsterPhase,
    MonsterStarts(u16),
    MonsterActs(u16),
    MonsterEnds(u16),
    /// `place` counts the effects printed on the card, nested ones included.
    Effect {
        place: u8,
        cast: Cast,
    },
    LevelCheck {
        hero: HeroId,
        roll: u8,
    },
    Settle,
    Treasure(TreasureId),
    Overflow {
        hero: HeroId,
        card: TreasureId,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Cast {
    pub card: Card,
    pub user: Figure,
    pub target: Figure,
    pub at: Option<Square>,
}
