use leptos::prelude::*;

use super::seat::Seat;
use crate::screens::board::frame::use_framing;
use crate::screens::board::state::use_board;

/// A desk's column of the heroes' cards.
#[component]
pub fn Party() -> impl IntoView {
    let frame = use_framing().frame;
    let party = use_board()
        .model(|situation| situation.heroes.iter().map(|hero| hero.id).collect::<Vec<_>>());
    view! {
        <ul
            class=move || format!("seats seats--{}", frame.get().card_size(party.read().len()))
            aria-label="Party"
            data-any-time
        >
            <For each=move || party.get() key=|hero| hero.key() children=|hero| view! { <Seat hero /> } />
        </ul>
    }
}
