use emberdeep_rules::{Card, PACK_SIZE, PackItem};
use leptos::prelude::*;

use crate::screens::board::entry::Entry;
use crate::screens::board::model::input::Input;
use crate::screens::board::state::use_board;

/// A hero's pack, with the items that are in effect marked.
#[component]
pub fn InventoryPanel(pack: Vec<PackItem>) -> impl IntoView {
    let board = use_board();
    let edition = board.situation().view.edition();
    let count = format!("Pack · {} of {PACK_SIZE}", pack.len());
    let empty = pack
        .is_empty()
        .then(|| view! { <p class="note">"Empty. Defeat a monster to draw treasure."</p> });
    let item = |PackItem { card, in_effect, .. }| {
        let tag = if in_effect { "In effect" } else { card.kind().name() };
        view! {
            <Entry
                icon=card.icon()
                title=card.name()
                text=card.description_in(edition)
                tag
                class="entry--treasure"
                on_press=move || board.send(Input::ShowCard(Card::Treasure(card)))
            />
        }
    };
    view! {
        <div class="entries" data-testid="inventory">
            <h3 class="eyebrow">{count}</h3>
            {empty}
            {pack.into_iter().map(item).collect_view()}
        </div>
    }
}
