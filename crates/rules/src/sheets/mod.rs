//! Plain models of what is on the table, for drawing.

mod order;
mod pieces;
mod scenery;
mod shoves;

pub use pieces::{Edge, FeatureSheet, HeroSheet, MonsterSheet, TileSheet};
pub use shoves::ShoveSheet;
