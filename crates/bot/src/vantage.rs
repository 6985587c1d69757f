//! Where to stand for a play that the player has chosen.

use crate::advice::best;
use crate::ground::Ground;
use crate::scene::Scene;
use crate::worth::Moment;
use emberdeep_rules::{Approach, Command, Figure, Square, View};

/// The post that makes the most of the play for the least danger. It is asked at a tap, so it plays nothing out.
pub fn best_post(view: &View, approach: &Approach) -> Option<Square> {
    let (scene, command) = (Scene::read(view)?, approach.command);
    let (ground, steps, mut supposed) = (Ground::survey(&scene), view.steps_left(), view.clone());
    let foe = match command {
        Command::Act(_, target) => scene.monster(target),
        Command::Shove(serial) => scene.monster(Figure::Monster(serial)),
        _ => None,
    };
    let is_beside = |square: Square| foe.is_some_and(|foe| foe.square.distance(square) == 1);
    let reach = view.reach().into_iter().filter(|to| approach.posts.contains(&to.square));
    let standings: Vec<(f32, Square)> = reach
        .map(|to| {
            let is_engaged = scene.monsters.iter().any(|it| it.square.distance(to.square) == 1);
            let left = if is_engaged { 0 } else { steps - to.steps };
            (ground.worth(&scene, to.square, left) - ground.toll(&to), to.square)
        })
        .collect();

    let (_, likeliest) = best(standings.iter().map(|&(standing, square)| {
        supposed.suppose_at(square);
        let blow = foe.map_or(0, |foe| supposed.offers().mean_blow(Figure::Monster(foe.serial)));
        (standing + blow as f32 / 100.0, square)
    }))?;
    if !is_beside(likeliest) {
        return Some(likeliest);
    }
    // At close quarters the side matters: for a flank, and for where a push ends.
    let sides = standings.iter().filter(|(_, square)| is_beside(*square));
    let (_, side) = best(sides.map(|&(standing, square)| {
        supposed.suppose_at(square);
        (standing + scene.worth(&supposed.preview().forecast(command), Moment::LAST), square)
    }))?;
    Some(side)
}
