//! A player who takes the deed and the square that look best, without playing anything out.

use crate::advice::{Hint, MARGIN, best};
use crate::deeds::{Appraiser, Deed, best_quick, is_attack, posts};
use crate::ground::Ground;
use crate::scene::Scene;
use crate::worth::Moment;
use emberdeep_rules::{Action, Command, Figure, Square};

pub fn advise(scene: &Scene) -> Hint {
    let (view, here, ground) = (scene.view, scene.me.square, Ground::survey(scene));
    let (reach, parting) = (view.reach(), scene.parting_cost(view));
    let staying = ground.worth(scene, here, 0);
    let ends =
        reach.iter().map(|to| (ground.worth(scene, to.square, 0) - ground.toll(to), to.square));
    let walk = best(ends).map(|(worth, to)| (worth - parting, to));
    let walk = walk.filter(|&(worth, _)| worth > staying + MARGIN);
    let idling = walk.map_or(staying, |(worth, _)| worth);

    let steps = view.steps_left();
    let near = reach.iter().filter(|to| !to.uses_action);
    // A hero who acts from here can still take the best step afterwards.
    let then_walk =
        best(near.clone().map(|to| (ground.worth(scene, to.square, 0) - ground.toll(to), ())));
    let standing = then_walk.map_or(staying, |(worth, ())| staying.max(worth - parting));
    let squares: Vec<(f32, Square)> = near
        .map(|to| {
            let may_leave =
                scene.monsters.iter().all(|monster| monster.square.distance(to.square) > 1);
            let steps = if may_leave { steps - to.steps } else { 0 };
            (ground.worth(scene, to.square, steps) - ground.toll(to) - parting, to.square)
        })
        .collect();
    let standing = standing.max(ground.worth(scene, here, steps) - parting) + MARGIN;
    let deed = best_deed(scene, standing, &squares).filter(|&(worth, _)| worth > idling + MARGIN);
    let deed = deed.map(|(_, deed)| deed);

    let is_ending_turn = deed.is_none() && walk.is_none();
    let moment = Moment {
        will_attack: deed.is_some_and(|deed| deed.from == here && is_attack(deed.command)),
        is_ending_turn,
        action: if view.has_action() { 0.0 } else { another_attack(scene) },
        steps: if is_ending_turn {
            0.6 * (ground.worth(scene, here, 3) - staying - parting).max(0.0)
        } else {
            0.0
        },
    };
    let command = match (best_quick(scene, moment), deed, walk) {
        (Some((worth, quick)), ..) if worth > MARGIN => quick,
        (_, Some(deed), _) if deed.from == here => deed.command,
        (_, Some(deed), _) => Command::Move(deed.from),
        (_, None, Some((_, to))) => Command::Move(to),
        (_, None, None) => Command::EndTurn,
    };
    Hint::new(command, "It looks best")
}

/// The best use of the action, from where the hero is `standing` or from one of `squares`.
fn best_deed(scene: &Scene, standing: f32, squares: &[(f32, Square)]) -> Option<(f32, Deed)> {
    if !scene.view.has_action() {
        return None;
    }
    let (mut appraiser, mut supposed) = (Appraiser::default(), scene.view.clone());
    let mut deeds = Vec::new();
    for (standing, from) in [(standing, scene.me.square)].into_iter().chain(posts(scene, squares)) {
        supposed.suppose_at(from);
        let useful =
            appraiser.deeds(scene, &supposed).into_iter().filter(|deed| deed.worth > MARGIN);
        deeds.extend(useful.map(|deed| (standing + deed.worth, deed)));
    }
    best(deeds)
}

/// What one more basic attack from here would be worth.
fn another_attack(scene: &Scene) -> f32 {
    let view = scene.view;
    let adjacent =
        scene.monsters.iter().filter(|monster| view.in_range(scene.me.square, monster.square, 1));
    let attack =
        |serial| view.preview().forecast(Command::Act(Action::Attack, Figure::Monster(serial)));
    adjacent
        .map(|monster| scene.worth(&attack(monster.serial), Moment::default()))
        .fold(0.0, f32::max)
}
