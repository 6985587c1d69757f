use emberdeep_rules::{Card, PackItem};
use leptos::prelude::*;

use crate::components::gold::Gold;
use crate::screens::board::entry::Entry;
use crate::screens::board::model::input::Input;
use crate::screens::board::state::use_board;

/// A hero's pack, with the items that are in effect marked, and the gold that the party has made so far.
#[component]
pub fn InventoryPanel(pack: Vec<PackItem>) -> impl IntoView {
    let board = use_board();
    let edition = board.situation().view.edition();
    let count = format!("Pack · {} of {}", pack.len(), edition.pack_size);
    let gold = board.situation().view.gold();
    let purse = (gold > 0).then(|| {
        view! { <p class="note"><Gold amount=gold />" this adventure"</p> }
    });
    let empty = pack
        .is_empty()
        .then(|| view! { <p class="note">"Empty. Defeat a monster to draw treasure."</p> });
    let item = |item: PackItem| {
        let card = item.card;
        let class = if card.is_relic() { "entry--relic" } else { "entry--treasure" };
        let tag = item.standing().unwrap_or(card.kind().name());
        let caveat = item.caveat().map(|caveat| format!(". {caveat}")).unwrap_or_default();
        view! {
            <Entry
                icon=card.icon()
                title=card.name()
                text=card.description(edition) + &caveat
                tag
                class
                on_press=move || board.send(Input::ShowCard(Card::Treasure(card)))
            />
        }
    };
    view! {
        <div class="entries" data-testid="inventory">
            <div class="inventory__heading">
                <h3 class="eyebrow">{count}</h3>
                {purse}
            </div>
            {empty}
            {pack.into_iter().map(item).collect_view()}
        </div>
    }
}
