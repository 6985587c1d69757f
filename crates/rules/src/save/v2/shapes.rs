//! The shapes of format 2.

use super::command::Command;
use super::expedition::{Floor, Handicap, Run, Terms, is_default};
use crate::content::feats::Deed;
use crate::content::ids::FeatId;
pub(crate) use crate::save::v1::{Body, Cast, Claim, Deck, Dice, Script, Seed};
use crate::{
    AdventureId, Attribute, Difficulty, EncounterId, FeatureId, HeroId, MonsterId, Outcome,
    PowerId, Quest, Square, TileId, TreasureId,
};
use serde::{Deserialize, Serialize};

/// Stored as its number.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub(crate) struct Edition(pub crate::Edition);

impl From<Edition> for u32 {
    fn from(edition: Edition) -> Self {
        edition.0.number()
    }
}

impl TryFrom<u32> for Edition {
    type Error = String;

    fn try_from(number: u32) -> Result<Self, String> {
        let known = crate::Edition::from_number(number).map(Self);
        known.ok_or_else(|| format!("this release has no edition {number} of the rules"))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Playthrough {
    /// The latest that the player has been told of.
    pub edition: Edition,
    pub name: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub dice: Dice,
    pub heroes: Vec<HeroRecord>,
    pub party: Vec<HeroId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub companions: Vec<HeroId>,
    pub xp: i32,
    pub won: Vec<AdventureId>,
    /// Formats 1 and 2 leave it to be worked out from `won`.
    #[serde(default)]
    pub complete: bool,
    pub deepest: u16,
    pub history: Vec<PastAdventure>,
    pub first_victories: Vec<PastAdventure>,
    pub growth: Growth,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undo: Option<StudyCheckpoint>,
    pub expedition: Option<Run>,
    pub last_recording: Option<Recording>,
    pub game: Option<Game>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Growth {
    pub dice: Dice,
    pub gold: u32,
    /// One for each of the five heroes.
    pub talents: Vec<Picks>,
    pub relic_picks: u16,
    pub relic_offer: Vec<TreasureId>,
    pub stock: Vec<TreasureId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gift: Option<TreasureId>,
    pub feats: Vec<FeatId>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StudyCheckpoint {
    pub heroes: Vec<HeroRecord>,
    pub growth: Growth,
    /// Orders, in their notation.
    pub since: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Picks {
    pub hero: HeroId,
    pub picks: u16,
    pub offer: Vec<PowerId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct HeroRecord {
    pub id: HeroId,
    pub level: u8,
    pub points: u16,
    pub attributes: Vec<(Attribute, u8)>,
    pub pack: Vec<TreasureId>,
    pub readied: Vec<PowerId>,
    pub talents: Vec<PowerId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mastered: Vec<crate::Card>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PastAdventure {
    pub quest: Quest,
    pub difficulty: Difficulty,
    pub outcome: Outcome,
    pub party: Vec<HeroId>,
    pub turns: u16,
    pub kills: u16,
    pub score: i32,
    pub fell: Vec<HeroId>,
    pub levelled: Vec<HeroId>,
    pub found: Option<TreasureId>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    Campaign,
    Tutorial,
    Challenge(SeededRun),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SeededRun {
    pub edition: Edition,
    pub adventure: AdventureId,
    pub seed: String,
    pub digest: Seed,
    pub difficulty: Difficulty,
    pub day: Option<u32>,
    pub expedition: Option<Terms>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Recording {
    pub setup: Setup,
    pub commands: Vec<Command>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub edition: Edition,
    pub quest: Quest,
    pub difficulty: Difficulty,
    pub seed: Seed,
    pub party: Vec<HeroRecord>,
    pub xp: i32,
    pub script: Script,
    pub floor: Option<Floor>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boon: Option<crate::BoonId>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Game {
    pub setup: Setup,
    pub state: State,
    /// Counts on past the commands that are kept.
    pub made: u32,
    pub commands: Option<Vec<Command>>,
    pub undo: Option<Checkpoint>,
    pub log: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub state: State,
    pub since: Vec<Command>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct State {
    pub view: View,
    pub secrets: Secrets,
    pub stack: Vec<Step>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct View {
    pub edition: Edition,
    pub quest: Quest,
    pub menace: i32,
    pub depth: u8,
    pub board: Vec<Tile>,
    pub features: Vec<Feature>,
    pub heroes: Vec<Hero>,
    pub monsters: Vec<Monster>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wave: Option<Wave>,
    pub last_serial: u16,
    pub turn: Turn,
    pub xp: i32,
    pub surges: i32,
    pub torch: i32,
    pub environment: Option<EncounterId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boon: Option<crate::BoonId>,
    pub progress: u16,
    pub fighting: bool,
    pub kills: u16,
    pub treasures: u16,
    pub outcome: Option<Outcome>,
    pub handicap: Handicap,
    pub dread: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_dread_spent: bool,
    pub exits: Vec<Exit>,
    pub found: Vec<TreasureId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spent: Vec<(HeroId, crate::Card)>,
    pub gold: u32,
    pub fell: Vec<HeroId>,
    /// Those that have happened, and how often.
    pub deeds: Vec<(Deed, u8)>,
    #[serde(default)]
    pub is_floor: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Hero {
    pub record: HeroRecord,
    pub body: Body,
    pub mana: i32,
    pub half_health: bool,
    pub half_mana: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tile {
    pub tile: TileId,
    pub origin: Square,
    /// Clockwise quarter turns.
    pub turns: u8,
    /// This and the next have one bit for each side, clockwise from the north.
    pub open: u8,
    pub sealed: u8,
    /// Which tile of its room it is.
    pub part: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mirrored: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Wave {
    pub due: u16,
    pub arrivals: Vec<(MonsterId, Square)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Feature {
    pub id: FeatureId,
    pub square: Square,
    pub wounds: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Monster {
    pub serial: u16,
    pub kind: MonsterId,
    pub body: Body,
    pub max_health: i32,
    pub owner: Option<HeroId>,
    pub enraged: bool,
    pub mark: Option<Mark>,
    pub marks_made: u8,
    pub arrived: u16,
    pub landed: u16,
    pub parted: u16,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Mark {
    /// Its name on the maker's card.
    pub tactic: String,
    pub squares: Vec<Square>,
    pub aim: Square,
    pub due: u16,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub number: u16,
    pub hero: HeroId,
    pub moves: u8,
    pub walked: i16,
    pub actions: u8,
    pub has_moved: bool,
    pub has_acted: bool,
    pub has_slain: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_slain_elite: bool,
    pub treasure: Claim,
    pub shoves: u8,
    pub has_pressed_on: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_second_die: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub powers_spent: u8,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Exit {
    pub side: Side,
    pub sign: Sign,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Sign {
    Fight,
    HardFight,
    Shrine,
    Find,
    Unknown,
    Key,
    Vault,
    Goal,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Secrets {
    pub reveals: u32,
    pub dice: Dice,
    pub fixed_rolls: Vec<u8>,
    pub tiles: Deck<TileId>,
    pub monsters: Deck<MonsterId>,
    pub encounters: Deck<EncounterId>,
    pub treasures: Deck<TreasureId>,
    /// What lies behind each of the view's exits.
    pub behind: Vec<TileId>,
}

#[derive(Clone, Serialize, Deserialize)]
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
    Effect { name: String, cast: Cast },
    LevelCheck { hero: HeroId, roll: u8 },
    Master { hero: HeroId, rolled: crate::Card },
    Settle,
    Treasure(TreasureId),
    Overflow { hero: HeroId, card: TreasureId },
    Signpost,
    Doorway,
    Dread,
    Sheet(EncounterId),
    PartingBlow(u16),
    Walk(Square),
    Harm { cast: Cast, amount: i32 },
    Hoard([TreasureId; 3]),
}
