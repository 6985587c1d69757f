//! One hero's row in a list of seats.

use emberdeep_rules::HeroId;
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::portrait::Portrait;

/// What can be done about a hero.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    Take,
    HandToBot,
    /// Lets anyone take it.
    Release,
}

#[derive(Clone, PartialEq)]
pub struct Place {
    pub hero: HeroId,
    /// Who plays the hero, in words.
    pub holder: String,
    pub is_own: bool,
    pub moves: Vec<Move>,
}

/// A row is drawn again only when it changes, so that the others keep the focus.
pub fn places(all: Memo<Vec<Place>>, on_move: Callback<(HeroId, Move)>) -> AnyView {
    let key = |place: &Place| (place.hero, place.holder.clone(), place.moves.clone());
    let row = move |Place { hero, holder, is_own, moves }| {
        let button = move |it: Move| {
            let (tone, words) = match it {
                Move::Take => (Tone::Primary, format!("Play as {}", hero.name())),
                Move::HandToBot => (Tone::Plain, format!("Hand {} to the bot", hero.name())),
                Move::Release => (Tone::Plain, format!("Give up {}", hero.name())),
            };
            view! { <Button tone on_press=move || on_move.run((hero, it))>{words}</Button> }
        };
        view! {
            <li class="place" class:place--own=is_own data-hero=hero.key()>
                <Portrait hero class="place__portrait" />
                <p class="place__words">
                    <b class="place__hero">{hero.name()}</b>
                    " "
                    <span class="note" dir="auto">{holder}</span>
                </p>
                <div class="place__moves">{moves.into_iter().map(button).collect_view()}</div>
            </li>
        }
    };
    view! { <ul class="places"><For each=move || all.get() key children=row /></ul> }.into_any()
}
