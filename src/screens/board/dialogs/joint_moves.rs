use emberdeep_rules::Action;
use leptos::prelude::*;

use crate::screens::board::entry::Entry;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::joint::{self, JointMove};
use crate::screens::board::state::Board;

/// The active hero's joint moves that are ready, or else those that are not. A press readies one.
pub fn entries(board: Board, are_ready: bool, on_close: Callback<()>) -> AnyView {
    let entry = |JointMove { power, title, text, is_ready }| {
        let ready = move || {
            on_close.run(());
            board.send(Input::Use(Action::Power(power)));
        };
        view! {
            <Entry
                icon=power.icon()
                title
                text
                tag="Joint move"
                class="entry--item"
                attr:aria-disabled=(!is_ready).then_some("true")
                on_press=ready
            />
        }
    };
    let moves = joint::listed(&board.situation()).into_iter();
    moves.filter(|it| it.is_ready == are_ready).map(entry).collect_view().into_any()
}
