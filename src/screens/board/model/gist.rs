//! A command's forecast in one line, such as "75% · 3 damage · pushes 2".

use emberdeep_rules::{Command, Figure, Forecast, Prospect};

use super::situation::Situation;
use super::speech::signed;

pub fn gist(situation: &Situation, command: Command) -> Option<String> {
    let mut forecasts = situation.view.forecast(command);
    if matches!(command, Command::Move(_)) {
        // The line of a move is its risk. A talent's answer to a parting blow is in the sums.
        forecasts.retain(|it| matches!(it.target, Figure::Hero(_)));
    }
    let mut parts = odds(situation, &forecasts);
    let is_rolled = !parts.is_empty();
    let is_attack = forecasts.iter().any(|it| matches!(it.result, Prospect::Hit(_)));
    for &Forecast { target, result, percent, .. } in &forecasts {
        let is_foe = matches!(target, Figure::Monster(_));
        let part = match result {
            // What a hit adds is in its damage, and what a miss adds is left to the sums.
            Prospect::Damage(_) if is_foe && is_attack => None,
            Prospect::Damage(_) if is_foe => {
                let damage = harm(&forecasts, target);
                let kills =
                    if !is_rolled && dies_of(situation, target, damage) { " · kills" } else { "" };
                Some(format!("{damage} damage{kills}"))
            }
            Prospect::Damage(amount) if percent < 100 => Some(format!("risks {amount} damage")),
            Prospect::Damage(amount) => Some(format!("costs {amount} HP")),
            Prospect::Heal(amount) => Some(format!("heals {amount}")),
            Prospect::Mana(amount) if !is_attack => Some(format!("{} mana", signed(amount))),
            Prospect::Gain(condition) if !is_foe && is_rolled && condition.is_harmful() => {
                Some(format!("risks {}", condition.name()))
            }
            Prospect::Gain(condition) => Some(condition.name().into()),
            Prospect::Lose(condition) => Some(format!("ends {}", condition.name())),
            Prospect::MoveTo(to) if is_foe => {
                let (hero, from) =
                    situation.active_square().zip(situation.view.square_of(target))?;
                let verb = match hero.distance(to) {
                    0 => None,
                    gap if gap < hero.distance(from) => Some("pulls"),
                    _ => Some("pushes"),
                };
                Some(verb.map_or("swaps".into(), |verb| format!("{verb} {}", from.distance(to))))
            }
            Prospect::Collide => Some("collides".into()),
            Prospect::Unmark => Some("ends its mark".into()),
            Prospect::Steps(steps) => Some(format!("{} steps", signed(steps))),
            Prospect::Action => Some("another action".into()),
            Prospect::Treasure => Some("treasure".into()),
            _ => None,
        };
        parts.extend(part.filter(|part| !parts.contains(part)));
    }
    (!parts.is_empty()).then(|| parts.join(" · "))
}

/// The attack rolls, or else the first check.
fn odds(situation: &Situation, forecasts: &[Forecast]) -> Vec<String> {
    let hit = |it: &Forecast| match it.result {
        Prospect::Hit(damage) => Some((it.target, i32::from(it.percent), damage, it.share)),
        _ => None,
    };
    let hits: Vec<_> = forecasts.iter().filter_map(hit).collect();
    let Some(&(target, chance, damage, _)) = hits.first() else {
        let check = forecasts.iter().find_map(|it| match it.result {
            Prospect::Pass(attribute) => Some(format!("{}% {}", it.percent, attribute.name())),
            _ => None,
        });
        return check.into_iter().collect();
    };
    let comes_with_the_hit =
        |it: &&Forecast| hits.len() == 1 && it.needs_success && i32::from(it.percent) == chance;
    let added = harm(forecasts.iter().filter(comes_with_the_hit), target);
    let percent = format!("{}%", span(hits.iter().map(|hit| hit.1)));
    let mut parts = vec![percent, format!("{} damage", span(hits.iter().map(|hit| hit.2 + added)))];
    // A roll is listed once for each set of odds that it may have.
    let rolls = hits.iter().map(|hit| usize::from(hit.3)).sum::<usize>().div_ceil(100);
    if rolls > 1 {
        parts.push(format!("{rolls} attacks"));
    } else if dies_of(situation, target, damage + added) {
        parts.push("kills".into());
    }
    parts
}

fn dies_of(situation: &Situation, target: Figure, damage: i32) -> bool {
    matches!(target, Figure::Monster(serial) if situation.monster(serial).is_some_and(|it| it.health <= damage))
}

fn harm<'a>(forecasts: impl IntoIterator<Item = &'a Forecast>, target: Figure) -> i32 {
    let damage = |it: &Forecast| if let Prospect::Damage(amount) = it.result { amount } else { 0 };
    forecasts.into_iter().filter(|it| it.target == target).map(damage).sum()
}

/// "3", or "2–4".
fn span(numbers: impl Iterator<Item = i32> + Clone) -> String {
    let (low, high) = (numbers.clone().min().unwrap_or(0), numbers.max().unwrap_or(0));
    if low == high { low.to_string() } else { format!("{low}–{high}") }
}
