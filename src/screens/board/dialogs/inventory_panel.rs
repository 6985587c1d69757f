use emberdeep_rules::{Card, Figure, HeroId, PackItem, TreasureId};
use leptos::prelude::*;

use crate::components::gold::Gold;
use crate::screens::board::entry::Entry;
use crate::screens::board::model::input::Input;
use crate::screens::board::state::use_board;

/// A hero's belt and pack, with the items that are in effect marked, and the gold that the party has made so far.
#[component]
pub fn InventoryPanel(
    hero: HeroId,
    /// In place of the belt's rows, which only show their cards.
    #[prop(optional_no_strip)]
    belt_rows: Option<AnyView>,
) -> impl IntoView {
    let board = use_board();
    let situation = board.situation();
    let (edition, record) = (situation.view.edition(), situation.view.record(hero)?);
    let mut pack = record.items();
    pack.retain(|item| !edition.is_for_the_belt(item.card));
    let count = format!("Pack · {} of {}", pack.len(), edition.pack_size);
    let gold = situation.view.gold();
    let purse = (gold > 0).then(|| {
        view! { <p class="note"><Gold amount=gold />" this adventure"</p> }
    });
    let empty = record
        .pack()
        .is_empty()
        .then(|| view! { <p class="note">"Empty. Defeat a monster to draw treasure."</p> });
    let row = |card: TreasureId, text: String, tag: String, class| {
        let on_press = move || board.send(Input::ShowCard(Card::Treasure(card)));
        view! { <Entry icon=card.icon() title=card.name() text tag class on_press /> }
    };
    let item = |item: PackItem| {
        let card = item.card;
        let class = if card.is_relic() { "entry--relic" } else { "entry--treasure" };
        let tag = match situation.view.has_spent(Figure::Hero(hero), Card::Treasure(card)) {
            true => "Immunity spent",
            false => item.standing().unwrap_or(card.kind().name()),
        };
        let caveat = item.caveat().map(|caveat| format!(". {caveat}")).unwrap_or_default();
        row(card, card.description(edition) + &caveat, tag.into(), class)
    };
    let stacks = record.belt();
    let belt = edition.belt().filter(|_| !stacks.is_empty()).map(|belt| {
        let stack = |&(card, copies): &(TreasureId, usize)| {
            row(card, card.description(edition), format!("×{copies}"), "entry--item")
        };
        let rows = belt_rows.unwrap_or_else(|| stacks.iter().map(stack).collect_view().into_any());
        view! { <h3 class="eyebrow">{format!("Belt · {} of {}", stacks.len(), belt.places)}</h3>{rows} }
    });
    Some(view! {
        <div class="entries" data-testid="inventory">
            {belt}
            <div class="inventory__heading">
                <h3 class="eyebrow">{count}</h3>
                {purse}
            </div>
            {empty}
            {pack.into_iter().map(item).collect_view()}
        </div>
    })
}
