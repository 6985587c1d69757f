//! The action bar's buttons that are not cards: the ways on, the shove, and things in reach.

use leptos::prelude::*;

use crate::components::art::Art;
use crate::overlays;
use crate::screens::board::model::hand::{self, Extra};
use crate::screens::board::model::input::Input;
use crate::screens::board::state::use_board;

#[component]
pub fn Extras() -> impl IntoView {
    let board = use_board();
    let extras = board.selection_model(hand::extras);
    let button = move |first: Extra| {
        let Extra { input, icon, name, label, kind, .. } = first;
        let state = Memo::new(move |_| {
            extras.read().iter().find(|it| it.input == input).map(|it| it.state).unwrap_or_default()
        });
        let press = move |_| {
            board.send(input);
            // Another button takes this one's place as soon as the party has marched.
            if matches!(input, Input::Play(_)) {
                overlays::shield_tap();
            }
        };
        view! {
            <button
                type="button"
                class=format!("action action--{kind}")
                class:action--advised=move || state.get().is_advised
                aria-label=label
                aria-pressed=move || (!matches!(input, Input::Play(_))).then(|| state.get().is_armed.to_string())
                aria-disabled=move || state.get().obstacle.map(|_| "true")
                aria-description=move || state.get().obstacle
                aria-keyshortcuts=(input == Input::Shove).then_some("S")
                data-key=(input == Input::Shove).then_some("S")
                on:click=press
            >
                <Art icon class="action__art" lit=true />
                <span class="action__name">{name}</span>
            </button>
        }
    };
    view! { <For each=move || extras.get() key=|it| (it.label.clone(), it.square) children=button /> }
}
