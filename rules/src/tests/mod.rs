//! Tests of the rules, one file to a topic. Most build a [`Scene`](scene::Scene) and read back what happened.

mod board;
mod campaign;
mod challenge;
mod content;
mod dice;
mod editions;
mod fights;
mod forecasts;
mod format_1;
mod growth;
mod import;
mod kit;
mod limits;
mod migration;
mod mutation;
mod objectives;
mod random_play;
mod replay;
mod scene;
mod spec;
mod stored;
mod text;
mod transcript;
mod turn;
mod tutorial;
mod undo;
