//! What a party gains: loot in the dungeon, and gold, feats and picks in the Study.

mod feats;
mod loot;
mod shop;
