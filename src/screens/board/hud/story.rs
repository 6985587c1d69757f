use std::sync::Arc;

use emberdeep_rules::{Game, View};
use leptos::prelude::*;

use crate::components::{figure::MonsterFigure, portrait::Portrait};
use crate::overlays;
use crate::platform::sound;
use crate::screens::board::model::meters;
use crate::screens::board::model::story::{Line, Speaker, Teller};
use crate::screens::board::state::use_board;

/// What is said in the dungeon, and the ambience behind it. Both begin with the first command.
#[component]
pub fn Story() -> impl IntoView {
    let board = use_board();
    let opening = Arc::clone(&untrack(|| board.situation()).view);
    let first = Arc::clone(&opening);
    let has_begun =
        Memo::new(move |was| was == Some(&true) || !Arc::ptr_eq(&first, &board.situation().view));
    move || has_begun.get().then(|| view! { <Voices opening=Arc::clone(&opening) /> })
}

#[component]
fn Voices(opening: Arc<View>) -> impl IntoView {
    let board = use_board();
    sound::keep_ambience(opening.theme(), board.model(meters::tension));
    let teller = StoredValue::new(Teller::new(opening));
    let line = board.model(move |situation| {
        // A replay can be wound back.
        let is_told = !board.controller.is_watching() && situation.lesson.is_none();
        let can_undo =
            untrack(|| board.controller.with_game(Game::can_undo)).filter(|_| is_told)?;
        teller.write_value().follow(&situation.view, can_undo)
    });
    view! { <For each=move || line.get() key=|line| line.text children=said /> }
}

fn said(Line { speaker, text }: Line) -> impl IntoView {
    let (name, hero, likeness) = match speaker {
        Speaker::Hero(hero) => (
            hero.name(),
            Some(hero.key()),
            view! { <Portrait hero class="story__face" /> }.into_any(),
        ),
        Speaker::Villain { kind, enraged } => (
            kind.name(),
            None,
            view! { <MonsterFigure kind enraged class="story__face" /> }.into_any(),
        ),
    };
    overlays::announce(&format!("{name}: {text}"));
    view! {
        <p class="story" data-testid="story" data-hero=hero>
            {likeness}
            <span>
                <b class="story__name">{name}</b>
                " "
                {text}
            </span>
        </p>
    }
}
