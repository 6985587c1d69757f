//! The sign that stands beyond each exit.

use emberdeep_rules::{Command, ExitSheet};
use leptos::prelude::*;

use crate::components::art::Art;
use crate::screens::board::model::geometry::{key, placed, signpost};
use crate::screens::board::model::selection::Subject;
use crate::screens::board::model::speech;
use crate::screens::board::state::use_board;

#[component]
pub fn Signs() -> impl IntoView {
    let board = use_board();
    let exits = board.model(|situation| situation.exits.clone());
    let sign = move |exit: ExitSheet| {
        let is_open = board.model(move |situation| situation.march_through(exit.square).is_some());
        let is_picked = board.selection_model(move |situation, selection| {
            matches!(selection.picked, Some(Subject::Play(Command::March(to))) if situation.exit_at(to) == Some(&exit))
        });
        view! {
            <div
                class="sign"
                class:sign--picked=is_picked
                data-side=exit.side.name()
                style=placed(signpost(&exit))
                role="button"
                aria-label=speech::exit(&exit)
                aria-disabled=move || (!is_open.get()).then_some("true")
                data-testid="sign"
                data-square=key(signpost(&exit))
            >
                <Art icon=exit.sign.icon() class="sign__art" lit=true />
                <span class="sign__name">{exit.sign.name()}</span>
            </div>
        }
    };
    view! { <For each=move || exits.get() key=|exit| (exit.square, exit.sign) children=sign /> }
}
