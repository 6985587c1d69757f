//! What is said in the dungeon, and the ambience behind it. Both begin with the first command.

use std::sync::Arc;

use emberdeep_rules::{Game, Line, Speaker, Teller};
use leptos::prelude::*;

use crate::components::{figure::MonsterFigure, portrait::Portrait};
use crate::overlays;
use crate::platform::sound;
use crate::screens::board::model::meters;
use crate::screens::board::state::Board;

/// The latest line, which is spoken as it comes.
pub fn follow(board: Board) -> Memo<Option<Line>> {
    let opening = Arc::clone(&untrack(|| board.situation()).view);
    let (first, theme) = (Arc::clone(&opening), opening.theme());
    let has_begun =
        Memo::new(move |was| was == Some(&true) || !Arc::ptr_eq(&first, &board.situation().view));
    let tension = board.model(meters::tension);
    Effect::new(move || {
        if has_begun.get() {
            untrack(|| sound::keep_ambience(theme, tension));
        }
    });

    let teller = StoredValue::new(Teller::new(opening));
    let line = board.model(move |situation| {
        // A replay can be wound back.
        let is_told = !board.controller.is_watching() && situation.lesson.is_none();
        let can_undo =
            untrack(|| board.controller.with_game(Game::can_undo)).filter(|_| is_told)?;
        teller.write_value().follow(&situation.view, can_undo)
    });
    Effect::new(move || {
        if let Some(Line { speaker, text }) = line.get() {
            overlays::announce(&format!("{}: {text}", name(speaker)));
        }
    });
    line
}

fn name(speaker: Speaker) -> &'static str {
    match speaker {
        Speaker::Hero(hero) => hero.name(),
        Speaker::Villain { kind, .. } => kind.name(),
    }
}

pub fn said(Line { speaker, text }: Line) -> impl IntoView {
    let (hero, likeness) = match speaker {
        Speaker::Hero(hero) => {
            (Some(hero.key()), view! { <Portrait hero class="telling__face" /> }.into_any())
        }
        Speaker::Villain { kind, enraged } => {
            (None, view! { <MonsterFigure kind enraged class="telling__face" /> }.into_any())
        }
    };
    view! {
        <p class="telling telling--story" data-testid="story" data-hero=hero>
            {likeness}
            <span class="clamped">
                <b class="telling__name">{name(speaker)}</b>
                " "
                {text}
            </span>
        </p>
    }
}
