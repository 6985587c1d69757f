use std::sync::Arc;

use emberdeep_rules::{Game, View};
use leptos::prelude::*;

use crate::components::{figure::MonsterFigure, keyed::Keyed, portrait::Portrait};
use crate::overlays;
use crate::platform::{late::late_view, sound};
use crate::screens::board::model::meters;
use crate::screens::board::model::story::{Line, Speaker, Teller};
use crate::screens::board::state::use_board;
use crate::screens::board::under_way::is_under_way;

/// What is said in the dungeon, and the ambience behind it.
#[component]
pub fn Story() -> impl IntoView {
    let board = use_board();
    let (is_under_way, opening) = (is_under_way(board), untrack(|| board.situation()).view.clone());
    move || {
        let opening = is_under_way.get().then(|| Arc::clone(&opening))?;
        Some(late_view!(Fight, |opening: Arc<View>| view! { <Voices opening /> }))
    }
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
    view! { <Keyed each=move || line.get() key=|line| line.text children=said /> }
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
