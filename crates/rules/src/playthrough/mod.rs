//! What lasts between adventures, in a campaign, the tutorial, a seeded game or an Expedition.

mod checks;
mod deals;
mod expedition;
mod feats;
pub(crate) mod growth;
mod orders;
mod picks;
mod progress;
mod receipts;
mod results;
pub(crate) mod seeded_run;
mod shop;
mod state;
mod study;
mod wizard;

pub(crate) use checks::UNLISTED;
pub use deals::Deal;
pub use expedition::{Dilemma, Expedition, Gamble, Reward, Sequel, Way};
pub use feats::Feat;
pub use orders::IntoOrder;
pub(crate) use progress::HISTORY_LENGTH;
pub use progress::{QuestStatus, Spoils};
pub use results::Winning;
pub(crate) use seeded_run::plain_digest;
pub use seeded_run::{MAX_SEED_CHARS, SeededRun};
pub(crate) use state::StudyCheckpoint;
pub use state::{Mode, PastAdventure, Playthrough};
pub use study::MAX_NAME_CHARS;
