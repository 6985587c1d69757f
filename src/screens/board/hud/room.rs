use emberdeep_rules::Card;
use leptos::prelude::*;

use crate::screens::board::state::use_board;

/// The name and the problem of the room that the party has just entered.
#[component]
pub fn RoomLine() -> impl IntoView {
    let room = use_board().stage.room;
    move || {
        let card = Card::Tile(room.get()?);
        Some(view! {
            <p class="room" data-testid="room">
                <b class="room__name">{card.name()}</b>
                " "
                {card.flavour()}
            </p>
        })
    }
}
