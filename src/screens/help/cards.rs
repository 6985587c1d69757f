use emberdeep_rules::{Card, HeroId};
use leptos::{ev, prelude::*};

use super::search::{owner_of, search};
use crate::components::inspect::CardChip;

const GROUPS: [&str; 12] = [
    "Heroes",
    "Powers",
    "Talents",
    "Treasures",
    "Relics",
    "Monsters",
    "Encounters",
    "Conditions",
    "Things found",
    "Rooms",
    "Tiles",
    "Adventures",
];

fn group_of(card: Card) -> usize {
    match card {
        Card::Hero(_) => 0,
        Card::Power(power) if !power.is_talent() => 1,
        Card::Power(_) => 2,
        Card::Treasure(card) if !card.is_relic() => 3,
        Card::Treasure(_) => 4,
        Card::Monster(_) => 5,
        Card::Encounter(_) => 6,
        Card::Condition(_) => 7,
        Card::Feature(_) => 8,
        Card::Tile(tile) if tile.is_set_piece() => 9,
        Card::Tile(_) => 10,
        Card::Adventure(_) => 11,
    }
}

/// Every card in the game, by group or by a search of all names and rules.
#[component]
pub fn CardReference() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let found =
        Memo::new(move |_| typed.with(|typed| (!typed.trim().is_empty()).then(|| search(typed))));
    let count = move || found.read().as_ref().map(|cards| format!("Cards found: {}", cards.len()));
    let cards = move || match found.get() {
        Some(cards) => chips(cards).into_any(),
        None => {
            let group = |(group, name)| view! { <Group group name /> };
            GROUPS.into_iter().enumerate().map(group).collect_view().into_any()
        }
    };
    let clear_on_escape = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() && !typed.read_untracked().is_empty() {
            event.prevent_default();
            typed.set(String::new());
        }
    };
    view! {
        <input
            class="input"
            type="search"
            maxlength="40"
            aria-label="Search the cards"
            placeholder="Search names and rules"
            prop:value=move || typed.get()
            on:input=move |event| typed.set(event_target_value(&event))
            on:keydown=clear_on_escape
        />
        <div class="help__sections">
            <p class="note help__count" role="status">
                {count}
            </p>
            {cards}
        </div>
    }
}

/// Its cards are drawn, and their pictures fetched, only once it is opened.
#[component]
fn Group(group: usize, name: &'static str) -> impl IntoView {
    let cards: Vec<Card> = Card::all().filter(|card| group_of(*card) == group).collect();
    let count = cards.len().to_string();
    let opened = RwSignal::new(false);
    view! {
        <details
            class="help__section"
            on:toggle=move |_| {
                opened.maybe_update(|opened| !std::mem::replace(opened, true));
            }
        >
            <summary class="help__summary">{name} <span class="note">{count}</span></summary>
            <div class="help__text">{move || opened.get().then(|| by_owner(&cards))}</div>
        </details>
    }
}

/// Powers and talents stand under their hero's name.
fn by_owner(cards: &[Card]) -> impl IntoView + use<> {
    let shelf = |owner: Option<HeroId>| {
        let owned: Vec<Card> = cards.iter().copied().filter(|it| owner_of(*it) == owner).collect();
        let heading = owner.map(|hero| view! { <h3 class="eyebrow">{hero.name()}</h3> });
        (!owned.is_empty()).then(|| (heading, chips(owned)))
    };
    HeroId::all().map(Some).chain([None]).map(shelf).collect::<Vec<_>>()
}

fn chips(cards: Vec<Card>) -> impl IntoView {
    view! {
        <ul class="card-chips">
            {cards
                .into_iter()
                .map(|card| {
                    view! {
                        <li>
                            <CardChip card />
                        </li>
                    }
                })
                .collect_view()}
        </ul>
    }
}
