use emberdeep_rules::{Card, HeroId};
use leptos::prelude::*;

use super::search::owner_of;
use crate::components::inspect::card_chips;

const GROUPS: [&str; 15] = [
    "Heroes",
    "Powers",
    "Talents",
    "Joint moves",
    "Knacks",
    "Treasures",
    "Relics",
    "Monsters",
    "Encounters",
    "Conditions",
    "Things found",
    "Rooms",
    "Tiles",
    "Adventures",
    "Boons, kits and daily rules",
];

fn group_of(card: Card) -> usize {
    match card {
        Card::Hero(_) => 0,
        Card::Boon(_) => GROUPS.len() - 1,
        Card::Power(power) if power.is_joint() => 3,
        Card::Knack(_) => 4,
        Card::Power(power) if !power.is_talent() => 1,
        Card::Power(_) => 2,
        Card::Treasure(card) if !card.is_relic() => 5,
        Card::Treasure(_) => 6,
        Card::Monster(_) => 7,
        Card::Encounter(_) => 8,
        Card::Condition(_) => 9,
        Card::Feature(_) => 10,
        Card::Tile(tile) if tile.is_set_piece() => 11,
        Card::Tile(_) => 12,
        Card::Adventure(_) => 13,
    }
}

/// Every card in the game.
pub fn groups() -> impl IntoView {
    let group = |(group, name)| view! { <Group group name /> };
    GROUPS.into_iter().enumerate().map(group).collect_view()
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
        (!owned.is_empty()).then(|| (heading, card_chips(&owned)))
    };
    HeroId::all().map(Some).chain([None]).map(shelf).collect::<Vec<_>>()
}
