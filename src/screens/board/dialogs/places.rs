use leptos::prelude::*;

use crate::components::dialog::Dialog;
use crate::screens::board::entry::Entry;
use crate::screens::board::model::places::{self, Row};
use crate::screens::board::state::Board;

/// The board as a list.
pub fn places(board: Board, on_close: Callback<()>) -> impl IntoView {
    let row = move |Row { icon, title, text, input }| {
        view! { <Entry icon title text on_press=move || board.send(input) /> }
    };
    let group = move |(name, rows): (&'static str, Vec<Row>)| {
        view! {
            <section class="entries" aria-label=name>
                <h3 class="eyebrow">{name}</h3>
                {rows.into_iter().map(row).collect_view()}
            </section>
        }
    };
    let groups = board.model(places::groups);
    view! {
        <Dialog title="Targets and places" class="dialog--sheet" on_close>
            <div class="stack">{move || groups.get().into_iter().map(group).collect_view()}</div>
        </Dialog>
    }
}
