//! Who plays which hero, on one device or at a table, and all else that a table shows outside the game.

mod alone;
mod arrivals;
mod invite;
mod notices;
mod people;
mod place;
mod shared;

pub use arrivals::TableDialogs;
use leptos::prelude::*;
pub use notices::TableNotices;

use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::play::use_controller;
use crate::table::use_table;

#[component]
pub fn SeatsDialog(on_close: Callback<()>) -> impl IntoView {
    let (controller, table) = (use_controller(), use_table());
    let is_shared = Memo::new(move |_| controller.is_shared());
    let seats = move || match is_shared.get() {
        true => untrack(|| shared::seats(table, false)),
        false => untrack(alone::seats),
    };
    let online = untrack(|| controller.is_at_table())
        .then(|| (invite::invite(table), shared::affairs(table, on_close)));
    let actions =
        move || view! { <Button tone=Tone::Primary default=true on_press=on_close>"Done"</Button> };
    view! {
        <Dialog title="Seats" on_close actions>
            <div class="stack">{seats} {online}</div>
        </Dialog>
    }
}

#[component]
pub fn PhrasesDialog(on_close: Callback<()>) -> impl IntoView {
    let phrases = people::phrases(use_table(), on_close);
    view! { <Dialog title="Say" class="dialog--narrow" on_close>{phrases}</Dialog> }
}
