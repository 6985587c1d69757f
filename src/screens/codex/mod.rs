//! What the player has unlocked and met, in all their games, and what is still to find.

use emberdeep_rules::{BoonKind, Card, Edition, Icon, Profile, Unlock};
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::card_frame::CardThumb;
use crate::components::dialog::Dialog;
use crate::components::inspect::{card_chips, inspect};
use crate::storage::use_storage;

const SHELVES: [&str; 8] = [
    "Villains",
    "Monsters",
    "Treasures",
    "Relics",
    "Rooms",
    "Encounters",
    "Boons and kits",
    "Daily rules",
];

/// None for a card that is known from the start, or is no find.
fn shelf_of(card: Card) -> Option<usize> {
    Some(match card {
        Card::Monster(kind) => usize::from(!kind.is_villain()),
        Card::Treasure(card) => 2 + usize::from(card.is_relic()),
        Card::Tile(tile) if tile.is_set_piece() && !Edition::current().is_taught_in(tile) => 4,
        Card::Encounter(_) => 5,
        Card::Boon(boon) => 6 + usize::from(boon.kind() == BoonKind::DailyRule),
        _ => return None,
    })
}

#[component]
pub fn CodexDialog(on_close: Callback<()>) -> impl IntoView {
    let storage = use_storage();
    let profile = untrack(|| storage.profile());
    let shelves = SHELVES.into_iter().enumerate().map(|(place, name)| shelf(&profile, place, name));
    let (shelves, unlocks) = (shelves.collect_view(), unlocks(profile.unlocks()));
    view! {
        <Dialog title="Codex" on_close class="dialog--tall">
            <div class="help__sections">{unlocks}{shelves}</div>
        </Dialog>
    }
}

/// Its contents are drawn, and their pictures fetched, only once it is opened.
fn section(
    name: &'static str,
    (found, of): (usize, usize),
    contents: Box<dyn Fn() -> AnyView + Send>,
) -> AnyView {
    let opened = RwSignal::new(false);
    view! {
        <details class="help__section" on:toggle=move |_| opened.maybe_update(|it| !std::mem::replace(it, true))>
            <summary class="help__summary codex__summary" style=format!("--full:{}%", 100 * found / of.max(1))>
                {name}" "<span class="note">{format!("{found} of {of}")}</span>
            </summary>
            <div class="help__text">{move || opened.get().then(&contents)}</div>
        </details>
    }
    .into_any()
}

fn shelf(profile: &Profile, place: usize, name: &'static str) -> AnyView {
    let cards = Card::all().filter(|&card| shelf_of(card) == Some(place));
    let (met, unmet): (Vec<Card>, Vec<Card>) = cards.partition(|&card| profile.has_met(card));
    let count = (met.len(), met.len() + unmet.len());
    let contents = move || {
        let shadows = unmet.iter().map(|&card| view! { <CardThumb card /> }).collect_view();
        let rest = (!unmet.is_empty()).then(|| {
            view! {
                <h3 class="eyebrow">{format!("Still to find: {}", unmet.len())}</h3>
                <div class="codex__shadows" aria-hidden="true">{shadows}</div>
            }
        });
        (card_chips(&met), rest).into_any()
    };
    section(name, count, Box::new(contents))
}

fn unlocks(mut unlocks: Vec<Unlock>) -> AnyView {
    unlocks.sort_by_key(|unlock| !unlock.is_open());
    let count = (unlocks.iter().filter(|it| it.is_open()).count(), unlocks.len());
    let row = |unlock: &Unlock| {
        let Unlock { card, ref text, done, needed } = *unlock;
        let standing = match needed {
            _ if unlock.is_open() => "Unlocked".to_owned(),
            1 => "Locked".to_owned(),
            _ => format!("{done} of {needed}"),
        };
        let icon = if unlock.is_open() { card.icon() } else { Icon("padlock") };
        let class = if unlock.is_open() { "entry entry--treasure" } else { "entry entry--plain" };
        let rules = card.rules(Edition::current()).join(" ");
        view! {
            <button type="button" class=class on:click=move |_| inspect(card)>
                <span class="entry__medal"><Art icon /></span>
                <span class="entry__title">{card.name()}" "</span>
                <span class="entry__tag">{standing}" "</span>
                <span class="entry__text">{format!("{text} {}: {rules}", card.kind())}</span>
            </button>
        }
    };
    let contents = move || {
        view! {
            <p class="note">"Each joins the Expeditions that you begin afterwards."</p>
            <div class="entries">{unlocks.iter().map(row).collect_view()}</div>
        }
        .into_any()
    };
    section("Unlocks", count, Box::new(contents))
}
