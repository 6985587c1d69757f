//! The parts that the shop and the relics share.

use emberdeep_rules::{Card, HeroId};
use leptos::prelude::*;

use super::deal::Deal;
use super::planner::Planner;
use crate::components::button::{Button, Tone};
use crate::components::card_text::rules_line;
use crate::components::gold::Gold;
use crate::components::offer::Offer;

/// Overrules the choice of who gets a card.
#[component]
pub fn TakerChoice(planner: Planner, wanted: RwSignal<Option<HeroId>>) -> impl IntoView {
    let roster = untrack(|| planner.roster());
    let option =
        |hero: HeroId| view! { <option value=hero.key()>{format!("For {}", hero.name())}</option> };
    (roster.len() > 1).then(|| {
        view! {
            <select
                class="input taker-choice"
                aria-label="Who gets it"
                on:change=move |event| wanted.set(HeroId::from_key(&event_target_value(&event)))
            >
                <option>"For whoever gains most"</option>
                {roster.into_iter().map(option).collect_view()}
            </select>
        }
    })
}

/// A card, who would get it, and the button that closes the deal.
#[component]
pub fn DealOffer(
    deal: Deal,
    verb: &'static str,
    #[prop(optional)] price: Option<u32>,
    #[prop(optional)] default: bool,
    on_accept: Callback<Deal>,
) -> impl IntoView {
    let Deal { hero, change, refusal, .. } = deal.clone();
    let card = Card::Treasure(deal.card);
    let cost = price.map(|price| format!(" for {price} gold")).unwrap_or_default();
    let description =
        format!("{} {change}. {}", rules_line(card), refusal.clone().unwrap_or_default());
    view! {
        <Offer card taker=Some(hero) note=change>
            <Button
                tone=Tone::Primary
                class="offer__action"
                label=format!("{verb} {}{cost}", card.name())
                attr:aria-description=description
                blocked=refusal
                default
                on_press=move || on_accept.run(deal.clone())
            >
                {verb}
                " "
                {price.map(|amount| view! { <Gold amount /> })}
            </Button>
        </Offer>
    }
}
