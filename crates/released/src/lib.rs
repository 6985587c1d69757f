//! Records of what a release saved and shared, and of how each played. The README has the method.

pub mod gains;
pub mod seen;

use anyhow::{Context, Result};
use emberdeep_rules::{
    AdventureId, Command, Difficulty, Edition, Frame, Game, HeroId, Playthrough, Rank,
    RouteCommand, SeededRun, Shelf, StudyCommand,
};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

/// A command, the dice and cards that it turned up, and the table afterwards.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub command: String,
    pub revealed: Vec<String>,
    pub table: Vec<String>,
}

impl Step {
    pub fn play(playthrough: &mut Playthrough, command: Command) -> Result<Self> {
        let frames = playthrough.apply(command)?;
        Ok(Self::of(command, &frames, playthrough.game().context("no adventure is under way")?))
    }

    /// In a game that belongs to no campaign.
    pub fn play_alone(game: &mut Game, command: Command) -> Result<Self> {
        let frames = game.apply_watched(command)?;
        Ok(Self::of(command, &frames, game))
    }

    fn of(command: Command, frames: &[Frame], game: &Game) -> Self {
        Self {
            command: seen::command(command),
            revealed: frames.iter().filter_map(|frame| seen::revealed(&frame.event)).collect(),
            table: seen::table(game),
        }
    }
}

/// What a campaign holds, and how its adventure goes on. In the Study it has no steps.
#[derive(Serialize, Deserialize)]
pub struct Story {
    pub holds: Vec<String>,
    /// The first release had none.
    #[serde(default)]
    pub gains: Vec<String>,
    pub steps: Vec<Step>,
    /// Back in the Study.
    pub holds_afterwards: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct SaveRecord {
    pub name: String,
    pub file: Value,
    pub story: Story,
}

#[derive(Serialize, Deserialize)]
pub struct ReplayRecord {
    pub name: String,
    pub file: Value,
    pub start: Vec<String>,
    pub steps: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
pub struct LinkRecord {
    pub link: SeedLink,
    pub story: Story,
}

/// The fields of a link.
#[derive(Debug, Serialize, Deserialize)]
pub struct SeedLink {
    /// The first release's links name none.
    pub edition: Option<u32>,
    pub adventure: AdventureId,
    pub seed: String,
    pub difficulty: Difficulty,
}

impl SeedLink {
    pub fn open(&self) -> Result<Playthrough> {
        let seeded = SeededRun::linked(self.edition, self.adventure, &self.seed, self.difficulty)?;
        Ok(Playthrough::seeded(&seeded))
    }
}

/// An Expedition from its link to its end.
#[derive(Serialize, Deserialize)]
pub struct ExpeditionRecord {
    pub seed: String,
    pub party: Vec<HeroId>,
    pub rank: u8,
    pub legs: Vec<Leg>,
}

impl ExpeditionRecord {
    pub fn open(&self, edition: Edition) -> Result<Playthrough> {
        let rank = Rank::new(self.rank).context("no such rank")?;
        Ok(Playthrough::seeded(&SeededRun::expedition(edition, &self.seed, &self.party, rank)?))
    }
}

/// A choice on the map, the save that it left, and any floor that followed.
#[derive(Serialize, Deserialize)]
pub struct Leg {
    pub route: String,
    pub file: Value,
    pub holds: Vec<String>,
    pub steps: Vec<Step>,
}

impl Leg {
    /// Takes the first of whatever is offered, as far as the rules allow, and then travels. Returns what is then held.
    pub fn travel(playthrough: &mut Playthrough, command: RouteCommand) -> Result<Vec<String>> {
        for hero in playthrough.party().to_vec() {
            let take = |from| move |card| StudyCommand::Take { from, card, hero, sell: None };
            let offers = [
                playthrough.talent_offer(hero).first().map(|&talent| StudyCommand::Learn {
                    hero,
                    talent,
                    forget: None,
                    unready: None,
                }),
                playthrough.relic_offer().first().copied().map(take(Shelf::Relics)),
                playthrough.stock().first().copied().map(take(Shelf::Shop)),
            ];
            for offer in offers.into_iter().flatten() {
                _ = playthrough.apply(offer);
            }
        }
        playthrough.apply(command)?;
        Ok(Self::holdings(playthrough))
    }

    pub fn holdings(playthrough: &Playthrough) -> Vec<String> {
        [seen::holdings(playthrough), gains::holdings(playthrough)].concat()
    }
}

#[derive(Serialize, Deserialize)]
pub struct DailyRecord {
    pub day: u32,
    pub adventure: String,
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    let mut json = Vec::new();
    GzDecoder::new(fs::read(path)?.as_slice()).read_to_end(&mut json)?;
    Ok(serde_json::from_slice(&json)?)
}

/// Fails if the file exists.
pub fn write<T: Serialize>(path: &Path, records: &[T]) -> Result<()> {
    let mut file = GzEncoder::new(File::create_new(path)?, Compression::best());
    file.write_all(&serde_json::to_vec(records)?)?;
    file.finish()?;
    Ok(())
}
