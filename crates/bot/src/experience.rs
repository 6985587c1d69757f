//! What XP is worth, and when it is best spent on a second die.

use crate::advice::Hint;
use crate::scene::Scene;
use crate::worth::Moment;
use emberdeep_rules::{Command, Forecast, LEVEL_UP_COST, Prospect};

/// A level lasts for the whole campaign.
const LEVEL: f32 = 24.0;
const MASTERY: f32 = 8.0;
/// How much likelier a natural 20 is with two dice than with one.
const MORE_TWENTIES: f32 = 0.0475;
/// The chance of a natural 20 that is wasted while the party earns back one point of a level's price.
const WASTED_TWENTY: f32 = 0.04;

/// What the party gives up by spending so much XP. What it cannot use before the end is worth almost nothing.
pub fn xp_price(scene: &Scene, amount: i32) -> f32 {
    let view = scene.view;
    let reserve = if view.novices().is_empty() { 0 } else { LEVEL_UP_COST };
    let joint = view.joint_moves(scene.me.id).pop().map_or(0, |it| view.edition().xp_cost(it));
    let usual = match joint {
        _ if scene.has_villain() => 0.15,
        0 => 0.4,
        _ => 0.6,
    };
    let price = |held: i32| match held - reserve {
        ..=0 => usual + LEVEL * WASTED_TWENTY,
        spare => usual * 4.0 / (4.0 + (spare - joint).max(0) as f32),
    };
    (0..amount).map(|spent| price(view.xp() - spent)).sum()
}

/// How many attack rolls these forecasts hold, on average.
fn rolls(forecasts: &[Forecast]) -> f32 {
    let attacks = forecasts.iter().filter(|it| matches!(it.result, Prospect::Hit(_)));
    attacks.map(|it| f32::from(it.share) / 100.0).sum()
}

/// What an action's rolls are worth as chances of a level, which no shove or trick gives.
pub fn hope_of_a_level(scene: &Scene, forecasts: &[Forecast]) -> f32 {
    let can_level = scene.me.level == 1 && scene.view.xp() >= LEVEL_UP_COST;
    if can_level { rolls(forecasts) * 0.05 * LEVEL } else { 0.0 }
}

/// The advice with the second die, if that is worth its price.
pub fn weigh_second_die(scene: &Scene, advice: Hint, options: &[Command]) -> Hint {
    let (view, plain) = (scene.view, advice.command);
    let twice = plain.twice().filter(|twice| options.contains(twice));
    let Some((twice, cost)) = twice.zip(view.edition().second_die_cost()) else { return advice };
    let (with, without) = (view.preview().forecast(twice), view.preview().forecast(plain));
    let levels = |command| view.preview().levelled_by_a_natural_20(command).is_some();
    let twenty = match (levels(plain), levels(twice)) {
        (_, true) => MORE_TWENTIES * LEVEL,
        (true, false) => -0.05 * LEVEL,
        (false, false) if view.words().mastered_by_a_natural_20(plain).is_some() => {
            MORE_TWENTIES * MASTERY
        }
        (false, false) => 0.0,
    };
    let surer = scene.worth(&with, Moment::LAST) - scene.worth(&without, Moment::LAST);
    if surer + rolls(&with) * twenty <= xp_price(scene, cost) {
        return advice;
    }
    let idea = crate::reasons::of_deed(scene, twice);
    Hint::new(twice, format!("{idea}, with a second die"))
}
