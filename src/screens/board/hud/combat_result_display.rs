use emberdeep_rules::{Figure, Game, Prompt};
use leptos::prelude::*;

use crate::play::Roll;
use crate::screens::board::cards::Die;
use crate::screens::board::model::notices::{self, Luck};
use crate::screens::board::model::speech::sources;
use crate::screens::board::state::use_board;

/// The d20 as it tumbles, then roll + bonus against AC or difficulty.
#[component]
pub fn CombatResultDisplay() -> impl IntoView {
    let board = use_board();
    let roll = Memo::new(move |_| board.stage.roll.get());
    move || {
        let roll = roll.get()?;
        let ((luck, verdict), sum) = (notices::verdict(&roll), notices::sum(&roll));
        let Roll { title, die, other_die, landed, modifiers, roller, .. } = roll;
        // The game has run ahead of playback, and so already knows.
        let prompt = untrack(|| board.controller.with_game(Game::prompt));
        let levels_up = luck == Luck::Natural
            && matches!(prompt, Some(Prompt::LevelUp { hero, .. }) if Figure::Hero(hero) == roller);
        let tone = match luck {
            Luck::Rolling => "rolling",
            Luck::Good => "good",
            Luck::Bad => "bad",
            Luck::Natural => "natural",
        };
        Some(view! {
            <div class=format!("roll roll--{tone}") data-testid="combat-result">
                <Die face=landed.then_some(die) />
                {other_die.map(|it| view! { <Die face=landed.then_some(it) is_second=true /> })}
                <div class="roll__words">
                    <p class="roll__title">{title}</p>
                    <p class="roll__verdict">{verdict}{levels_up.then_some(" Level up!")}</p>
                    <p class="roll__sum">{sum}</p>
                    <p class="roll__sources">{sources(&modifiers)}</p>
                </div>
            </div>
        })
    }
}
