//! The shapes of format 2.

use super::command::Command;
pub(crate) use crate::save::v1::{
    Body, Cast, Claim, Deck, Dice, Feature, Hero, HeroRecord, Monster, PastAdventure, Script,
    Secrets, Seed, Tile, Turn,
};
use crate::{AdventureId, Difficulty, EncounterId, HeroId, Outcome, Quest, TreasureId};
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
pub(crate) struct Campaign {
    /// The latest that the player has been told of.
    pub edition: Edition,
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
    pub first_victories: Vec<PastAdventure>,
    pub last_recording: Option<Recording>,
    pub game: Option<Game>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    Campaign,
    Tutorial,
    Challenge(Challenge),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub edition: Edition,
    pub adventure: AdventureId,
    pub seed: String,
    pub digest: Seed,
    pub difficulty: Difficulty,
    pub day: Option<u32>,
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
    pub found: Vec<TreasureId>,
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
    Settle,
    Treasure(TreasureId),
    Overflow { hero: HeroId, card: TreasureId },
}
