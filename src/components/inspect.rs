//! A closer look at any card, from anywhere.

use emberdeep_rules::Card;
use leptos::prelude::*;

use super::{
    card_frame::{CardFrame, CardThumb},
    dialog::Dialog,
    treasure_card::TreasureCard,
};
use crate::platform::sound::{self, Cue};
use crate::play::use_controller;

thread_local! {
    static INSPECTED: ArcRwSignal<Option<Card>> = ArcRwSignal::new(None);
}

pub fn inspect(card: Card) {
    sound::play(Cue::Card);
    INSPECTED.with(|inspected| inspected.set(Some(card)));
}

/// A card's picture and name, which opens the whole card.
#[component]
pub fn CardChip(card: Card, #[prop(default = 1)] copies: usize) -> impl IntoView {
    view! {
        <button
            type="button"
            class="card-chip"
            title=card.rules().join(" ")
            on:click=move |_| inspect(card)
        >
            <CardThumb card />
            <span class="card-chip__name">
                {card.name()}{(copies > 1).then(|| format!(" ×{copies}"))}
            </span>
        </button>
    }
}

/// Mounted once, by the app.
#[component]
pub fn InspectDialog() -> impl IntoView {
    let controller = use_controller();
    let close = || INSPECTED.with(|inspected| inspected.set(None));
    move || {
        INSPECTED.with(|inspected| inspected.get()).map(|card| {
            let face = match card {
                Card::Treasure(card) => view! { <TreasureCard card /> }.into_any(),
                _ => view! { <CardFrame card /> }.into_any(),
            };
            let menace = match card {
                Card::Monster(kind) => {
                    controller.with_game(|game| game.view().explain_menace(kind))
                }
                _ => None,
            };
            view! {
                <Dialog title=card.kind().to_owned() on_close=close class="dialog--narrow">
                    <div class="stack">
                        {menace
                            .flatten()
                            .map(|text| view! { <p class="prompt__warning">{text}</p> })} {face}
                    </div>
                </Dialog>
            }
        })
    }
}
