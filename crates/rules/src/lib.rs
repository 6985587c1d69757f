//! The rules of Emberdeep, a co-operative d20 dungeon crawl. No browser, clock or I/O.
//!
//! A [`Game`] is one adventure. It asks a [`Prompt`], takes a [`Command`] from among its options, and
//! reports [`Event`]s. The same set-up and commands always give the same game. A [`Playthrough`] wraps
//! its games, and takes an [`Order`] for whatever is open.
//!
//! ```
//! use emberdeep_rules::{Playthrough, Command, Difficulty, HeroId, Prompt, StudyCommand};
//!
//! let party: Vec<HeroId> = HeroId::all().take(2).collect();
//! let mut campaign = Playthrough::new(7, &party, Difficulty::Normal)?;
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
mod belt;
mod board;
mod checks;
mod command;
mod content;
mod dealing;
mod deck;
mod dice;
mod engine;
mod event;
mod floor;
mod gains;
mod game;
mod grid;
mod limits;
mod lists;
mod load_error;
mod notation;
mod obstacle;
mod order;
mod pack;
mod playthrough;
mod pool;
mod preview;
mod profile;
mod refusal;
mod replay;
mod room;
mod route;
mod save;
mod setup;
mod sheets;
mod shipped;
mod talents;
#[cfg(test)]
mod tests;
mod text;
mod treasure;
mod tutorial;
mod view;

pub use attributes::{ATTRIBUTE_CAP, Halves, HeroRecord, Purchase, READIED_POWERS, Stats};
pub use board::Distances;
pub use command::{Action, Command, Figure, Illegal, Outcome, Prompt};
pub use content::adventures::Theme;
pub use content::attributes::Attribute;
pub use content::blows::{Blow, BlowForm};
pub use content::boons::BoonKind;
pub use content::card::Card;
pub use content::edition::Edition;
pub use content::effect::{Element, Stat};
pub use content::expedition::StopKind;
pub use content::features::FeatureLook;
pub use content::fields::Icon;
pub use content::ids::{
    AdventureId, BoonId, ConditionId, EncounterId, FeatureId, HeroId, MonsterId, PowerId, TileId,
    TreasureId,
};
pub use content::knacks::Knack;
#[cfg(not(target_family = "wasm"))]
pub use content::load::{ContentError, use_content};
pub use content::monsters::Role;
pub use content::ruleset::Belt;
pub use content::tiles::Furnishings;
pub use content::treasures::TreasureKind;
pub use engine::{ActionSheet, Offers};
pub use event::{Event, Modifier};
pub use gains::Gain;
pub use game::{Frame, Game};
pub use grid::{Side, Square};
pub use limits::MAX_FILE_BYTES;
pub use load_error::LoadError;
pub use notation::UnknownCommand;
pub use obstacle::Obstacle;
pub use order::{Actor, Order, RouteCommand, Shelf, StudyCommand};
pub use pack::PackItem;
pub use playthrough::{
    Deal, Dilemma, Expedition, Feat, Gamble, IntoOrder, MAX_NAME_CHARS, MAX_SEED_CHARS, Mode,
    PastAdventure, Playthrough, QuestStatus, Reward, SeededRun, Sequel, Spoils, Way, Winning,
};
pub use pool::Pool;
pub use preview::{Approach, Branch, Forecast, Harm, Previewer, Prospect, Push};
pub use profile::{DailyResult, ExpeditionResult, Profile, Unlock};
pub use refusal::Refusal;
pub use replay::Replay;
pub use route::{Act, Rank, Stop};
pub use save::{Archive, ArchivedSlot, content_digest, decode_file, unpack_link};
pub use setup::{Difficulty, Quest, Script, Setup};
pub use sheets::{Edge, FeatureSheet, HeroSheet, MonsterSheet, Presenter, ShoveSheet, TileSheet};
pub use text::{
    Answer, Choice, Find, Intent, Layout, Line, Mastery, Narrator, Progress, Question, Speaker,
    Teller, Tip, Topic,
};
pub use tutorial::Lesson;
pub use view::level::LEVEL_UP_COST;
pub use view::{
    Beyond, ExitSheet, MarkSheet, Reach, Sign, Tally, Threat, View, WaveSheet, percent_to_hit,
};
