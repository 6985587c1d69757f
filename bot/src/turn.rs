//! The hero phase: where to stand, and what to do from there.

use crate::Hint;
use crate::ground::Ground;
use crate::worth::{Moment, Scene, best};
use emberdeep_rules::{Action, Command, Figure, Prospect, Reach, Square, View};

/// A change must be at least this much better, or the bot would dither.
const MARGIN: f32 = 0.05;

pub fn advise(view: &View) -> Option<Hint> {
    let scene = Scene::read(view)?;
    let ground = Ground::survey(&scene);
    let (here, reach) = (scene.me.square, view.reach());

    let staying = ground.worth(here, 0);
    let walk =
        best(reach.iter().map(|reach| (ground.worth(reach.square, 0) - ground.toll(reach), reach)))
            .filter(|&(worth, _)| worth > staying + MARGIN);
    let deed = best_deed(&scene, &ground, &reach)
        .filter(|&(worth, _)| worth > walk.map_or(staying, |(worth, _)| worth) + MARGIN)
        .map(|(_, deed)| deed);

    let moment = Moment {
        will_attack: deed.is_some_and(|deed| {
            deed.from == here && matches!(deed.command, Command::Act(_, Figure::Monster(_)))
        }),
        is_ending_turn: deed.is_none() && walk.is_none(),
        action: if view.has_action() { 0.0 } else { another_attack(&scene) },
        steps: if deed.is_none() && walk.is_none() && ground.worth(here, 3) > staying {
            0.6 * (ground.worth(here, 3) - staying)
        } else {
            0.0
        },
    };
    if let Some((_, command)) =
        best(acts(&scene, view, true, moment)).filter(|&(worth, _)| worth > MARGIN)
    {
        return Some(Hint::new(command, reason(&scene, view, command)));
    }
    Some(match (deed, walk) {
        (Some(deed), _) if deed.from == here => {
            Hint::new(deed.command, reason(&scene, view, deed.command))
        }
        (Some(deed), _) => Hint::new(Command::Move(deed.from), approach_reason(view, deed.command)),
        (None, Some((_, reach))) if reach.explores && ground.is_keen_to_explore() => {
            Hint::new(Command::Move(reach.square), "Stand on the edge, to explore")
        }
        (None, Some((_, reach))) => Hint::new(Command::Move(reach.square), ground.purpose),
        (None, None) if view.edge_squares().contains(&here) => {
            Hint::new(Command::EndTurn, "Lay a tile, and draw no encounter")
        }
        (None, None) => Hint::new(Command::EndTurn, "Nothing more is worth doing"),
    })
}

#[derive(Clone, Copy)]
struct Deed {
    from: Square,
    command: Command,
}

/// The best use of the action from any square that one move reaches.
fn best_deed(scene: &Scene, ground: &Ground, reach: &[Reach]) -> Option<(f32, Deed)> {
    let view = scene.view;
    if !view.has_action() {
        return None;
    }
    let steps = view.steps_left();
    let usable: Vec<Square> = view
        .features()
        .iter()
        .filter(|feature| feature.id.verb().is_some())
        .map(|feature| feature.square)
        .collect();
    let posts = reach.iter().filter(|reach| !reach.uses_action).map(|reach| {
        (ground.worth(reach.square, steps - reach.steps) - ground.toll(reach), reach.square)
    });

    // Squares with the same things in reach offer the same deeds, so only the best of each kind is tried.
    let mut kinds: Vec<(u32, f32, Square)> = Vec::new();
    for (worth, square) in posts {
        let kind = outlook(scene, &usable, square);
        match kinds.iter_mut().find(|(known, ..)| *known == kind) {
            Some(known) if worth > known.1 => *known = (kind, worth, square),
            None if kind != 0 => kinds.push((kind, worth, square)),
            _ => {}
        }
    }
    kinds.insert(0, (0, ground.worth(scene.me.square, steps) + MARGIN, scene.me.square));

    let moment = Moment { is_ending_turn: true, ..Moment::default() };
    let mut supposed = view.clone();
    best(kinds.into_iter().filter_map(|(_, standing, from)| {
        supposed.suppose_at(from);
        let operations = supposed
            .operations()
            .into_iter()
            .map(|command| (scene.worth(&supposed.forecast(command), moment), command));
        let (worth, command) = best(acts(scene, &supposed, false, moment).chain(operations))
            .filter(|&(worth, _)| worth > MARGIN)?;
        Some((standing + worth, Deed { from, command }))
    }))
}

/// A digest of what is beside, near and in sight of a square. Zero when nothing is.
fn outlook(scene: &Scene, usable: &[Square], square: Square) -> u32 {
    let mut digest = 0u32;
    let mut note = |fact: usize| digest = digest.wrapping_mul(31).wrapping_add(fact as u32 + 1);
    for (index, monster) in scene.monsters.iter().enumerate() {
        if scene.view.in_range(square, monster.square, 5) {
            note(2 * index + usize::from(square.distance(monster.square) > 1));
        }
    }
    for (index, &feature) in usable.iter().enumerate() {
        if scene.view.in_range(square, feature, 1) {
            note(100 + index);
        }
    }
    digest
}

/// The quick or the full actions that can be taken in this view, each with its worth less its price.
fn acts<'a>(
    scene: &'a Scene,
    view: &'a View,
    quick: bool,
    moment: Moment,
) -> impl Iterator<Item = (f32, Command)> + 'a {
    view.actions().into_iter().filter(move |sheet| sheet.action.is_quick() == quick).flat_map(
        move |sheet| {
            let price = scene.price(sheet.action, sheet.cost);
            sheet.targets.into_iter().map(move |target| {
                let command = Command::Act(sheet.action, target);
                (scene.worth(&view.forecast(command), moment) - price, command)
            })
        },
    )
}

/// What one more basic attack from here would be worth.
fn another_attack(scene: &Scene) -> f32 {
    let adjacent = scene
        .monsters
        .iter()
        .filter(|monster| scene.view.in_range(scene.me.square, monster.square, 1));
    let attack =
        |serial| scene.view.forecast(Command::Act(Action::Attack, Figure::Monster(serial)));
    adjacent
        .map(|monster| scene.worth(&attack(monster.serial), Moment::default()))
        .fold(0.0, f32::max)
}

fn approach_reason(view: &View, command: Command) -> String {
    match command {
        Command::Act(Action::Attack, target) => format!("Get in reach of {}", view.name_of(target)),
        Command::Act(action, _) => format!("Move here to use {}", action.name()),
        _ => "Something here is worth using".into(),
    }
}

fn reason(scene: &Scene, view: &View, command: Command) -> String {
    let forecasts = view.forecast(command);
    let moment = Moment { will_attack: true, is_ending_turn: true, action: 2.0, steps: 1.0 };
    let Some((_, main)) =
        best(forecasts.iter().map(|forecast| (scene.worth(&[*forecast], moment), forecast)))
    else {
        return "It is worth a try".into();
    };
    let (name, percent) = (view.name_of(main.target), main.percent);
    let is_lethal = |amount: i32| {
        scene.monsters.iter().any(|monster| {
            Figure::Monster(monster.serial) == main.target && monster.health <= amount
        })
    };
    match main.result {
        Prospect::Hit(amount) | Prospect::Damage(amount) if is_lethal(amount) => {
            format!("{percent}% to defeat {name}")
        }
        Prospect::Hit(amount) | Prospect::Damage(amount) => {
            format!("{percent}% to deal {amount} to {name}")
        }
        Prospect::Heal(amount) => format!("{name} regains {amount} HP"),
        Prospect::Mana(_) => format!("{name} needs the mana"),
        Prospect::Gain(condition) => format!("{name} becomes {}", condition.name()),
        Prospect::Lose(condition) => format!("{name} stops being {}", condition.name()),
        Prospect::Progress => "This is the objective".into(),
        Prospect::Treasure => format!("{percent}% to find treasure"),
        Prospect::Action => "Strike again".into(),
        Prospect::Steps(_) => "A few more steps will help".into(),
        Prospect::Surges(_) => "A spare surge is always welcome".into(),
        Prospect::Xp(_) => format!("{percent}% to earn XP"),
        _ => "It does more good now than later".into(),
    }
}
