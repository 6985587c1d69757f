//! Plain models of what is on the table, for drawing.

mod order;
mod pieces;
mod presenter;
mod scenery;
mod shoves;

pub use pieces::{Edge, FeatureSheet, HeroSheet, MonsterSheet, TileSheet};
pub use presenter::Presenter;
pub use shoves::ShoveSheet;
