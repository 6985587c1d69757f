//! What XP, a natural 20 and the attributes buy, one file to a topic.

mod joint_moves;
mod knacks;
mod masteries;
mod second_die;
mod tactics;

use super::kit::*;

/// A scene of the living edition, in an adventure whose twist touches nothing that is tested here.
fn scene(hero: Hero, map: &'static str) -> Scene {
    let mut scene = Scene::in_edition(Edition::current(), hero, map);
    scene.adventure(Adventure::THIEVING_FORGE);
    scene
}
