use emberdeep_rules::Card;
use leptos::prelude::*;

use crate::components::inspect::CardChip;

const GROUPS: [&str; 9] = [
    "Heroes",
    "Powers",
    "Treasures",
    "Monsters",
    "Encounters",
    "Conditions",
    "Things found",
    "Tiles",
    "Adventures",
];

fn group_of(card: Card) -> usize {
    match card {
        Card::Hero(_) => 0,
        Card::Power(_) => 1,
        Card::Treasure(_) => 2,
        Card::Monster(_) => 3,
        Card::Encounter(_) => 4,
        Card::Condition(_) => 5,
        Card::Feature(_) => 6,
        Card::Tile(_) => 7,
        Card::Adventure(_) => 8,
    }
}

/// Every card in the game, by group or by a search of all names and rules.
#[component]
pub fn CardReference() -> impl IntoView {
    let search = RwSignal::new(String::new());
    let found = move || {
        let words = search.with(|search| search.trim().to_ascii_lowercase());
        if words.is_empty() {
            return GROUPS
                .into_iter()
                .enumerate()
                .map(|(group, name)| view! { <Group group name /> })
                .collect_view()
                .into_any();
        }
        let cards: Vec<Card> = Card::all().filter(|card| mentions(*card, &words)).collect();
        view! {
            <p class="note" role="status">
                {format!("Cards found: {}", cards.len())}
            </p>
            {chips(cards)}
        }
        .into_any()
    };
    view! {
        <input
            class="input"
            type="search"
            maxlength="40"
            aria-label="Search the cards"
            placeholder="Search names and rules"
            on:input=move |event| search.set(event_target_value(&event))
        />
        <div class="help__sections">{found}</div>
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
            <div class="help__text">{move || opened.get().then(|| chips(cards.clone()))}</div>
        </details>
    }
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

fn mentions(card: Card, words: &str) -> bool {
    format!("{} {} {}", card.name(), card.kind(), card.rules().join(" "))
        .to_ascii_lowercase()
        .contains(words)
}
