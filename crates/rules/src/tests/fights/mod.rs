//! The rules of rooms and fights, one file to a topic.

mod dread;
mod exploring;
mod marks;
mod objectives;
mod position;
mod pressure;
mod rooms;
mod teaching;
mod villains;

use super::kit::*;

/// A scene of Quinn's in which `A` is a brute that marks an arc. No other monster is a minion, so none flees.
fn scene(map: &'static str) -> Scene {
    let mut scene = Scene::in_edition(SECOND, Hero::QUINN, map);
    // This adventure's twist touches nothing that is tested here.
    scene.adventure(Adventure::THIEVING_FORGE);
    if map.contains('A') {
        scene.kind(A, Monster::TUNNEL_BRUTE);
    }
    scene
}

fn printed_damage(kind: Monster) -> i32 {
    kind.row(SECOND).damage
}
