//! Tests of the rules, one file to a topic. Most build a [`Scene`](scene::Scene) and read back what happened.

mod attributes;
mod board;
mod campaign;
mod challenge;
mod content;
mod dice;
mod forecasts;
mod import;
mod kit;
mod level_up;
mod mutation;
mod objectives;
mod random_play;
mod replay;
mod scene;
mod text;
mod transcript;
mod treasure;
mod turn;
mod tutorial;
mod undo;
