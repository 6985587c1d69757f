use emberdeep_rules::{Figure, Prompt};
use leptos::prelude::*;

use crate::play::Roll;
use crate::screens::board::cards::{Die, sources};
use crate::screens::board::table::use_table;

/// The d20 as it tumbles, then roll + bonus against AC or difficulty.
#[component]
pub fn CombatResultDisplay() -> impl IntoView {
    let table = use_table();
    let roll = Memo::new(move |_| table.stage.roll.get());
    move || {
        let roll = roll.get()?;
        let prompt = untrack(|| table.controller.with_game(|game| game.prompt()));
        let levels_up = is_natural_20(&roll)
            && matches!(prompt, Some(Prompt::LevelUp { hero, .. }) if Figure::Hero(hero) == roll.roller);
        let (tone, verdict) = verdict(&roll);
        let Roll { title, die, bonus, needed, landed, modifiers, target, .. } = roll;
        let against = if target.is_some() { "AC" } else { "difficulty" };
        let (sign, size) = (if bonus < 0 { '−' } else { '+' }, bonus.abs());
        let sum = if landed {
            format!("{die} {sign} {size} = {} against {against} {needed}", i32::from(die) + bonus)
        } else {
            format!("d20 {sign} {size} against {against} {needed}")
        };
        Some(view! {
            <div class=format!("roll roll--{tone}") data-testid="combat-result">
                <Die face=landed.then_some(die) />
                <div class="roll__words">
                    <p class="roll__title">{title}</p>
                    <p class="roll__verdict">
                        {verdict}{(levels_up && landed).then_some(" Level up!")}
                    </p>
                    <p class="roll__sum">{sum}</p>
                    <p class="roll__sources">{sources(&modifiers)}</p>
                </div>
            </div>
        })
    }
}

fn is_natural_20(roll: &Roll) -> bool {
    roll.die == 20 && roll.target.is_some()
}

/// The tone says how the roll went for the party, whoever made it.
fn verdict(roll: &Roll) -> (&'static str, &'static str) {
    let by_hero = matches!(roll.roller, Figure::Hero(_));
    let tone = if roll.success == by_hero { "good" } else { "bad" };
    match (roll.target, roll.success) {
        _ if !roll.landed => ("rolling", "Rolling…"),
        _ if is_natural_20(roll) => (if by_hero { "natural" } else { tone }, "Natural 20!"),
        (Some(_), true) => (tone, "Hit"),
        (Some(_), false) => (tone, "Miss"),
        (None, true) => (tone, "Passed"),
        (None, false) => (tone, "Failed"),
    }
}
