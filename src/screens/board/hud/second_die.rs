use emberdeep_rules::Icon;
use leptos::prelude::*;

use crate::components::art::Art;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::second_die::{self, Switch};
use crate::screens::board::state::Board;

/// The switch for the second die, under rules that have one. `class` is that of the buttons beside it.
pub fn switch(board: Board, class: &'static str) -> AnyView {
    let state = board.selection_model(second_die::switch);
    let read =
        move |part: fn(&Switch) -> Option<String>| move || state.read().as_ref().and_then(part);
    view! {
        <button
            type="button"
            role="switch"
            class=format!("{class} second-die")
            class:second-die--gamble=move || state.read().as_ref().is_some_and(|it| it.is_gamble)
            aria-label="Second die"
            aria-checked=read(|it| Some(it.is_on.to_string()))
            aria-disabled=read(|it| it.obstacle.map(|_| "true".into()))
            title=read(|it| Some(it.description.clone()))
            aria-keyshortcuts="D"
            data-key="D"
            on:click=move |_| board.send(Input::SecondDie)
        >
            <span class="second-die__dice">
                <Art icon=Icon("dice-twenty-faces-twenty") />
                <Art icon=Icon("dice-twenty-faces-twenty") />
            </span>
            <span class="second-die__caption">{read(|it| Some(it.caption.clone()))}</span>
        </button>
    }
    .into_any()
}
