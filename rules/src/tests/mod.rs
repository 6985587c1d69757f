//! Tests of the rules, one file to a topic. Most build a [`Scene`](scene::Scene) and read back what happened.

mod attributes;
mod board;
mod campaign;
mod challenge;
mod dice;
mod forecasts;
mod kit;
mod level_up;
mod replay;
mod scene;
mod transcript;
mod treasure;
mod turn;
mod tutorial;
mod undo;
