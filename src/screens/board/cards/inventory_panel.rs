use emberdeep_rules::{Card, PACK_SIZE, PackItem};
use leptos::prelude::*;

use crate::components::inspect::inspect;
use crate::screens::board::dialogs::Entry;

/// A hero's pack, with the items that are in effect marked.
#[component]
pub fn InventoryPanel(pack: Vec<PackItem>) -> impl IntoView {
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
                text=card.description()
                tag
                class="entry--treasure"
                on_press=move || inspect(Card::Treasure(card))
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
