//! A closer look at any card, from anywhere.

use emberdeep_rules::Card;
use leptos::prelude::*;

use super::{
    card_frame::{CardFrame, CardThumb},
    card_text::rules_with_conditions,
    dialog::Dialog,
    treasure_card::TreasureCard,
};
use crate::overlays::{self, Panel};
use crate::platform::sound::{self, Cue};

pub fn inspect(card: Card) {
    sound::play(Cue::Card);
    overlays::open_panel(Panel::Card(card));
}

/// A card's picture and name, which opens the whole card.
#[component]
pub fn CardChip(card: Card, #[prop(default = 1)] copies: usize) -> impl IntoView {
    view! {
        <button
            type="button"
            class="card-chip"
            title=rules_with_conditions(card).join(" ")
            on:click=move |_| inspect(card)
        >
            <CardThumb card />
            <span class="card-chip__name">
                {card.name()}{(copies > 1).then(|| format!(" ×{copies}"))}
            </span>
        </button>
    }
}

/// Nothing, for no cards.
pub fn card_chips(cards: &[Card]) -> Option<AnyView> {
    let chips: Vec<_> = cards.iter().map(|&card| view! { <li><CardChip card /></li> }).collect();
    (!chips.is_empty()).then(|| view! { <ul class="card-chips">{chips}</ul> }.into_any())
}

#[component]
pub fn InspectDialog(card: Card, menace: Option<String>, on_close: Callback<()>) -> impl IntoView {
    let face = match card {
        Card::Treasure(card) => view! { <TreasureCard card /> }.into_any(),
        _ => view! { <CardFrame card /> }.into_any(),
    };
    let menace = menace.map(|text| view! { <p class="prompt__warning">{text}</p> });
    view! {
        <Dialog title=card.kind().to_owned() on_close read_out=true class="dialog--narrow">
            <div class="stack">{menace} {face}</div>
        </Dialog>
    }
}
