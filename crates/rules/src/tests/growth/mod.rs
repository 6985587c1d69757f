//! What a party gains: loot in the dungeon, and gold, feats and picks in the Study.

mod belt;
mod dealing;
mod feats;
mod immunity;
mod loot;
mod packs;
mod picks;
mod shop;

use super::kit::*;

fn staged(map: &'static str) -> Scene {
    Scene::in_edition(SECOND, Hero::QUINN, map)
}
