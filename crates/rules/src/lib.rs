//! The rules of Emberdeep, a co-operative d20 dungeon crawl. No browser, clock or I/O.
//!
//! A [`Game`] is one adventure. It asks a [`Prompt`], takes a [`Command`] from among its options, and
//! reports [`Event`]s. The same set-up and commands always give the same game. A [`Campaign`] wraps
//! its games, and takes an [`Order`] for whatever is open.
//!
//! ```
//! use emberdeep_rules::{Campaign, Command, Difficulty, HeroId, Prompt, StudyCommand};
//!
//! let party: Vec<HeroId> = HeroId::all().take(2).collect();
//! let mut campaign = Campaign::new(7, &party, Difficulty::Normal)?;
//! campaign.apply(StudyCommand::Begin(campaign.next_quest()))?;
//!
//! // A party that never moves is sure to lose.
//! while let Some(&command) = campaign.game().and_then(|game| game.options().last()) {
//!     campaign.apply(command)?;
//! }
//! assert!(matches!(campaign.game().map(|game| game.prompt()), Some(Prompt::Over(_))));
//! assert!(campaign.apply(Command::EndTurn).is_err());
//! # Ok::<(), emberdeep_rules::Refusal>(())
//! ```

mod attributes;
mod board;
mod campaign;
mod command;
mod content;
mod deck;
mod dice;
mod edition;
mod effect;
mod engine;
mod event;
mod expedition;
mod floor;
mod gains;
mod game;
mod grid;
mod level;
mod notation;
mod order;
mod pack;
mod preview;
mod profile;
mod refusal;
mod replay;
mod room;
mod save;
mod setup;
mod talents;
#[cfg(test)]
mod tests;
mod text;
mod treasure;
mod tutorial;
mod view;

pub use attributes::{ATTRIBUTE_CAP, Halves, HeroRecord, Purchase, READIED_POWERS, Stats};
pub use board::Distances;
pub use campaign::{
    Campaign, Challenge, Deal, Feat, IntoOrder, MAX_NAME_CHARS, MAX_SEED_CHARS, Mode,
    PastAdventure, QuestStatus, Spoils,
};
pub use command::{Action, Command, Figure, Illegal, Outcome, Prompt};
pub use content::adventures::{AdventureId, Theme};
pub use content::attributes::Attribute;
pub use content::blows::{Blow, BlowForm, Element};
pub use content::conditions::ConditionId;
pub use content::encounters::EncounterId;
pub use content::features::{FeatureId, FeatureLook};
pub use content::furnishings::Furnishings;
pub use content::heroes::HeroId;
pub use content::monsters::{MonsterId, Role};
pub use content::powers::PowerId;
pub use content::tiles::TileId;
pub use content::treasures::{TreasureId, TreasureKind};
pub use content::{Card, Icon};
pub use edition::Edition;
pub use effect::Stat;
pub use engine::{ActionSheet, CANCEL_COST};
pub use event::{Event, Frame, Modifier};
pub use expedition::{
    ACTS, Act, Dilemma, Expedition, Gamble, Rank, Reward, STEPS_IN_AN_ACT, Sequel, Stop, StopKind,
    Way,
};
pub use gains::Gain;
pub use game::Game;
pub use grid::{Side, Square};
pub use level::LEVEL_UP_COST;
pub use notation::UnknownCommand;
pub use order::{Actor, Order, RouteCommand, Shelf, StudyCommand};
pub use pack::PackItem;
pub use preview::{Approach, Branch, Forecast, Harm, Prospect};
pub use profile::{DailyResult, ExpeditionResult, Profile};
pub use refusal::Refusal;
pub use replay::Replay;
pub use save::{Archive, ArchivedSlot, LoadError, MAX_FILE_BYTES, decode_file, unpack_link};
pub use setup::{Difficulty, Quest, Script, Setup};
pub use talents::TALENTS_HELD;
pub use text::{Choice, Intent, Tip, Topic, Winning};
pub use treasure::PACK_SIZE;
pub use tutorial::Lesson;
pub use view::{
    Edge, ExitSheet, FeatureSheet, HeroSheet, MarkSheet, MonsterSheet, Progress, Reach, ShoveSheet,
    Sign, Tally, Threat, TileSheet, View,
};
