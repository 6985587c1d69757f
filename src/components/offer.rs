use emberdeep_rules::{Card, HeroId};
use leptos::prelude::*;

use super::card_frame::{CardThumb, ConditionNotes, suit};
use super::card_text::rules_line;
use super::inspect::inspect;
use super::portrait::Portrait;

/// A card that can be had, as an item of `<ul class="offers">`: a row on a phone, and upright where there is room.
/// `children` is the button that takes it. Its picture or its text opens the whole card.
#[component]
pub fn Offer(
    card: Card,
    /// Shown in place of the card's type.
    #[prop(optional)]
    kind: Option<&'static str>,
    /// Who would get it.
    #[prop(optional_no_strip)]
    taker: Option<HeroId>,
    /// What it would change.
    #[prop(optional, into)]
    note: MaybeProp<String>,
    children: Children,
) -> impl IntoView {
    let note = note.get_untracked().map(|note| {
        view! {
            <p class="offer__taker">
                {taker.map(|hero| view! { <Portrait hero /> })}
                <span>{note}</span>
            </p>
        }
    });
    view! {
        <li class="offer" data-suit=suit(card)>
            <button
                type="button"
                class="offer__picture"
                aria-label=format!("Look at {}", card.name())
                on:click=move |_| inspect(card)
            >
                <CardThumb card />
            </button>
            <div class="offer__text" on:click=move |_| inspect(card)>
                <h3 class="offer__name">
                    {card.name()}" "<span class="offer__kind">{kind.unwrap_or(card.kind())}</span>
                </h3>
                <p class="offer__rules">{rules_line(card)}</p>
                <ConditionNotes card />
                {note}
            </div>
            {children()}
        </li>
    }
    .into_any()
}
