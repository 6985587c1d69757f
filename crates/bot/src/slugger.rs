//! A player who trades blows, and never minds where the hero stands.

use crate::advice::{Hint, best};
use crate::deeds::acts;
use crate::scene::Scene;
use crate::worth::chance;
use emberdeep_rules::{Command, Figure, Forecast, Prospect, Square, View};

/// A monster this close is near.
const NEAR: i32 = 6;

/// None if no monster is near.
pub fn advise(scene: &Scene) -> Option<Hint> {
    let view = scene.view;
    scene.monsters.iter().find(|monster| monster.square.distance(scene.me.square) <= NEAR)?;
    let command = heal(scene)
        .or_else(|| strike(scene, view))
        .or_else(|| close_in(scene))
        .unwrap_or(Command::EndTurn);
    Some(Hint::new(command, "Hit it"))
}

/// The attack, power or item with the highest total of what `counts`, if that is anything.
fn most(scene: &Scene, view: &View, counts: impl Fn(&Forecast) -> Option<i32>) -> Option<Command> {
    let total = |command| {
        let forecasts = view.preview().forecast(command);
        forecasts.iter().filter_map(|it| Some(chance(it) * counts(it)? as f32)).sum::<f32>()
    };
    let commands = [true, false].into_iter().flat_map(|quick| acts(scene, view, quick));
    let (amount, command) = best(commands.map(|(_, command)| (total(command), command)))?;
    (amount > 0.0).then_some(command)
}

fn heal(scene: &Scene) -> Option<Command> {
    let is_low = |figure| {
        scene.hero(figure).is_some_and(|hero| 5 * hero.health <= 2 * hero.stats.max_health)
    };
    scene.heroes.iter().find(|hero| is_low(Figure::Hero(hero.id)))?;
    most(scene, scene.view, |forecast| match forecast.result {
        Prospect::Heal(amount) if is_low(forecast.target) => Some(amount),
        _ => None,
    })
}

fn strike(scene: &Scene, view: &View) -> Option<Command> {
    most(scene, view, |forecast| match forecast.result {
        Prospect::Hit(amount) | Prospect::Damage(amount) => {
            Some(amount.min(scene.monster(forecast.target)?.health))
        }
        _ => None,
    })
}

/// The shortest move that brings a monster in range, or else the one that gets nearest.
fn close_in(scene: &Scene) -> Option<Command> {
    let view = scene.view;
    if !view.has_action() {
        return None;
    }
    let (reach, mut supposed) = (view.reach(), view.clone());
    let post = reach.iter().filter(|to| !to.uses_action && !to.harmful).find(|to| {
        supposed.suppose_at(to.square);
        let mut targets = supposed.offers().actions().into_iter().flat_map(|sheet| sheet.targets);
        targets.any(|target| scene.monster(target).is_some()) && strike(scene, &supposed).is_some()
    });
    if let Some(post) = post {
        return Some(Command::Move(post.square));
    }
    let monsters: Vec<Square> = scene.monsters.iter().map(|monster| monster.square).collect();
    let distances = view.distances(&monsters);
    let nearest =
        reach.iter().filter_map(|to| Some((distances.at(to.square)?, to.harmful, to.square))).min();
    let (steps, _, square) = nearest?;
    (steps < distances.at(scene.me.square)?).then_some(Command::Move(square))
}
