//! The idea behind a piece of advice, in a few words.

use crate::advice::best;
use crate::ground::Ground;
use crate::plan::{Plan, after_shove};
use crate::scene::Scene;
use crate::worth::Moment;
use emberdeep_rules::{Action, Command, Figure, MarkSheet, Prospect, Square, View};

pub fn of_plan(scene: &Scene, ground: &Ground, plan: &Plan) -> String {
    let view = scene.view;
    match (plan.first(), plan.deed) {
        (Command::Shove(serial), _) => {
            let idea = shove_idea(view, serial).unwrap_or_else(|| "back, out of the way".into());
            format!("Shove {} {idea}", view.words().name_of(Figure::Monster(serial)))
        }
        (Command::Move(to), _) => of_move(scene, ground, plan, to),
        (_, Some(deed)) => of_deed(scene, deed.command),
        _ if ground.is_keen_to_explore() && view.edge_squares().contains(&scene.me.square) => {
            "Lay a tile, and draw no encounter".into()
        }
        _ if !view.parting_blows().is_empty() && view.steps_left() > 0 => {
            "Stay put, and draw no parting blow".into()
        }
        _ => "Nothing more is worth doing".into(),
    }
}

fn of_move(scene: &Scene, ground: &Ground, plan: &Plan, to: Square) -> String {
    let view = scene.view;
    let mut there = view.clone();
    there.suppose_at(to);
    let escaped = scene.marks_on(scene.me.square).find(|mark| !mark.squares.contains(&to));
    let aim = match plan.deed.map(|deed| deed.command) {
        Some(Command::Act(action, target)) => {
            let name = view.words().name_of(target);
            let flanked =
                scene.monster(target).filter(|_| there.flanks(Figure::Hero(scene.me.id), target));
            Some(match (flanked.and_then(|monster| scene.partner(to, monster.square)), action) {
                (Some(ally), _) => format!("flank {name} with {}", ally.id.name()),
                (None, _) if flanked.is_some() => format!("corner {name} against the wall"),
                (None, Action::Attack) => format!("get in reach of {name}"),
                (None, _) => format!("get in place for {}", action.name()),
            })
        }
        Some(Command::Operate(square)) => {
            feature_name(view, square).map(|name| format!("get to {name}"))
        }
        _ => plan.late_shove.and_then(|serial| {
            Some(format!(
                "shove {} {}",
                view.words().name_of(Figure::Monster(serial)),
                shove_idea(&there, serial)?
            ))
        }),
    };
    let is_hunted = |view: &View, serial| {
        view.threat(serial).is_some_and(|threat| threat.target == Some(Figure::Hero(scene.me.id)))
    };
    let eluded = scene
        .monsters
        .iter()
        .find(|it| is_hunted(view, it.serial) && !is_hunted(&there, it.serial));
    let shielded =
        view.sheets().features().iter().any(|thing| thing.square == to && thing.health.is_some());
    match (escaped, aim, eluded) {
        (Some(mark), Some(aim), _) => format!("Step out of {}, and {aim}", mark.name),
        (Some(mark), None, _) => format!("Step out of the way of {}", mark.name),
        (None, Some(aim), _) if plan.deed.is_none() => format!("Move here to {aim}"),
        (None, Some(aim), _) => capitalised(&aim),
        _ if scene.blocks(to) > 0.5 => "Stand here, to keep one of the wave out".into(),
        _ if shielded && scene.marks_on(to).next().is_some() => {
            format!("Take the blow for {}", feature_name(view, to).unwrap_or_default())
        }
        (None, None, Some(monster)) => {
            format!("Keep clear of {}", view.words().name_of(Figure::Monster(monster.serial)))
        }
        _ if ground.is_keen_to_explore() && view.edge_squares().contains(&to) => {
            "Stand on the edge, to explore".into()
        }
        _ if scene.monsters.iter().any(|monster| scene.partner(to, monster.square).is_some()) => {
            "Stand opposite an ally, to set up a flank".into()
        }
        _ => ground.purpose.into(),
    }
}

/// What a shove achieves, to follow "shove it".
fn shove_idea(view: &View, serial: u16) -> Option<String> {
    let (shove, after) = (view.sheets().shove(serial)?, after_shove(view, serial)?);
    let (figure, marks) = (Figure::Monster(serial), after.marks());
    let own_marks = view.marks();
    let is_under = |marks: &[MarkSheet], square| {
        marks.iter().any(|mark| mark.maker == serial && mark.squares.contains(&square))
    };
    let spared = view
        .sheets()
        .heroes()
        .into_iter()
        .find(|it| is_under(&own_marks, it.square) && !is_under(&marks, it.square));
    let is_slain = after.sheets().monsters().iter().all(|monster| monster.serial != serial);
    let other_mark =
        marks.iter().find(|mark| mark.maker != serial && mark.squares.contains(&shove.towards));
    let is_hurt = view
        .preview()
        .forecast(Command::Shove(serial))
        .iter()
        .any(|it| matches!(it.result, Prospect::Damage(_)));
    let way = match (shove.into, feature_name(view, shove.towards), other_mark) {
        (Some(other), ..) => Some(format!("into {}", view.words().name_of(other))),
        _ if shove.collides => Some("into the wall".into()),
        (_, Some(hazard), _) if is_hurt => Some(format!("into {hazard}")),
        (.., Some(mark)) => Some(format!("into the path of {}", mark.name)),
        _ if view
            .wave()
            .is_some_and(|it| it.arrivals.iter().any(|&(_, at)| at == shove.towards)) =>
        {
            Some("into the wave's way".into())
        }
        _ => None,
    };
    let gain = match spared {
        _ if is_slain => Some("to finish it".into()),
        Some(hero) => Some(format!("so that its mark misses {}", hero.id.name())),
        None => None,
    };
    let is_freed =
        view.parting_blows().contains(&serial) && !after.parting_blows().contains(&serial);
    match (way, gain) {
        (Some(way), Some(gain)) => Some(format!("{way}, {gain}")),
        (Some(way), None) => Some(way),
        (None, Some(gain)) => Some(format!("aside, {gain}")),
        _ if after.offers().operations().len() > view.offers().operations().len() => {
            Some("away, to work undisturbed".into())
        }
        _ => (is_freed && after.square_of(figure).is_some())
            .then(|| "away, to leave with no parting blow".into()),
    }
}

pub fn of_deed(scene: &Scene, command: Command) -> String {
    let idea = deed_idea(scene, command);
    match command {
        Command::Act(Action::Power(power), _) if let Some(ally) = power.partner_of(scene.me.id) => {
            format!("{idea}, together with {}", ally.name())
        }
        _ => idea,
    }
}

fn deed_idea(scene: &Scene, command: Command) -> String {
    let (view, forecasts) = (scene.view, scene.view.preview().forecast(command));
    let moment = Moment { will_attack: true, is_ending_turn: true, action: 2.0, steps: 1.0 };
    let Some((_, main)) =
        best(forecasts.iter().map(|forecast| (scene.worth(&[*forecast], moment), forecast)))
    else {
        return "It is worth a try".into();
    };
    let (name, percent, monster) =
        (view.words().name_of(main.target), main.percent, scene.monster(main.target));
    let defeat =
        forecasts.iter().find(|it| it.target == main.target && it.result == Prospect::Defeat);
    // A long shot is not the idea.
    let defeat = defeat.map(|it| it.percent).filter(|&odds| odds >= percent);
    match main.result {
        Prospect::Hit(amount) | Prospect::Damage(amount) => match monster.zip(defeat) {
            Some((monster, odds)) if scene.mark_of(monster).is_some() => {
                format!("{odds}% to defeat {name}, and end its mark")
            }
            Some((_, odds)) => format!("{odds}% to defeat {name}"),
            _ if view.flanks(Figure::Hero(scene.me.id), main.target) => {
                format!("{percent}% to deal {amount} to {name}, from the flank")
            }
            _ => format!("{percent}% to deal {amount} to {name}"),
        },
        Prospect::Marked(_) => format!("The mark will land on {name}"),
        Prospect::MoveTo(_) => format!("The party is better off with {name} moved"),
        Prospect::Unmark => format!("{percent}% to end the mark of {name}"),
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

/// As it reads in the middle of a sentence.
pub fn feature_name(view: &View, square: Square) -> Option<String> {
    Some(
        view.sheets()
            .features()
            .iter()
            .find(|feature| feature.square == square)?
            .id
            .definite_name(),
    )
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
