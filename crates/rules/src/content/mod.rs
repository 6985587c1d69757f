//! What an edition is made of, and how it is read from `content/` and `editions/`.
//!
//! The build script compiles this module too, to pack the editions. So it may use only `grid` and `shipped`.

pub(crate) mod adventures;
pub(crate) mod attributes;
pub(crate) mod blows;
pub(crate) mod boons;
pub(crate) mod card;
pub(crate) mod conditions;
pub(crate) mod edition;
pub(crate) mod effect;
pub(crate) mod encounters;
pub(crate) mod expedition;
pub(crate) mod feats;
pub(crate) mod features;
pub(crate) mod fields;
mod gifts;
pub(crate) mod handicap;
pub(crate) mod heroes;
pub(crate) mod ids;
pub(crate) mod joint;
pub(crate) mod knacks;
pub(crate) mod lines;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod load;
pub(crate) mod masteries;
pub(crate) mod monsters;
mod packed;
mod pools;
pub(crate) mod powers;
pub(crate) mod ruleset;
mod table;
pub(crate) mod tactics;
pub(crate) mod tiles;
pub(crate) mod treasures;
mod trials;
pub(crate) mod tutorial;
pub(crate) mod worth;
