//! Words for the player, all generated from the rules so that the two cannot disagree.

mod cards;
mod effects;
mod fortunes;
mod gifts;
mod gist;
mod goals;
mod handbook;
mod intents;
mod names;
mod narrate;
mod narrator;
mod nouns;
mod obstacles;
mod odds;
mod packs;
mod passives;
mod questions;
mod status;
mod story;
mod terms;
mod tips;
mod words;

pub use effects::Choice;
pub use gifts::Mastery;
pub use goals::Progress;
pub(crate) use goals::arena_goal;
pub use handbook::Topic;
pub use intents::Intent;
pub use narrator::Narrator;
pub(crate) use nouns::series;
pub use questions::{Answer, Find, Layout, Question};
pub use story::{Line, Speaker, Teller};
pub use tips::Tip;
pub(crate) use words::{counted, signed};
