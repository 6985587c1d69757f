use emberdeep_rules::{Card, HeroId, Icon, PackItem, StudyCommand, TreasureId};
use leptos::prelude::*;

use super::hero_tabs::HeroTabs;
use super::ledger::{Ledger, LedgerActions};
use super::planner::Planner;
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::card_frame::{CardThumb, ConditionNotes};
use crate::components::card_text::shown_edition;
use crate::components::dialog::Dialog;
use crate::components::offer::Offer;
use crate::components::portrait::Portrait;
use crate::components::question::Question;
use crate::components::treasure_card::TreasureCard;
use crate::platform::sound::Cue;

/// One card, and where it lies.
#[derive(Clone, Copy)]
struct Held {
    hero: HeroId,
    card: TreasureId,
}

#[component]
pub fn Packs(planner: Planner, hero: HeroId, on_close: Callback<()>) -> impl IntoView {
    let hero = RwSignal::new(hero);
    let (held, ledger) = (RwSignal::new(None::<Held>), Ledger::new(planner));
    let pack_of = move |hero| planner.read(|playthrough| playthrough.hero(hero).items());
    let row = move |(item, copies): (PackItem, usize)| {
        let card = item.card;
        let name =
            if copies > 1 { format!("{} ×{copies}", card.name()) } else { card.name().into() };
        let pick_up = move |_| held.set(Some(Held { hero: hero.get_untracked(), card }));
        view! {
            <li>
                <button type="button" class="pick" on:click=pick_up>
                    <CardThumb card=Card::Treasure(card) />
                    <span class="pick__text">
                        <span class="pick__name">{name}</span>
                        <span class="pick__rules">{card.description(shown_edition())}</span>
                        <ConditionNotes card=Card::Treasure(card) />
                        {item.caveat().map(|text| view! { <span class="pick__warning">{text}</span> })}
                    </span>
                </button>
            </li>
        }
    };
    let pair = move |card: TreasureId| {
        let (into, parts) = planner.read(|playthrough| {
            let record = playthrough.hero(hero.get_untracked());
            record.joined(card).zip(record.joining(card))
        })?;
        let combine = move || {
            ledger.enter(StudyCommand::Combine { hero: hero.get_untracked(), card }, Cue::Upgrade);
        };
        let made_of = format!("From {parts}");
        Some(view! {
            <Offer card=Card::Treasure(into) note=made_of>
                <Button
                    tone=Tone::Primary
                    class="offer__action"
                    label=format!("Combine {parts} into {}", into.name())
                    on_press=combine
                >
                    "Combine"
                </Button>
            </Offer>
        })
    };
    let contents = move || {
        let (items, edition) = (pack_of(hero.get()), shown_edition());
        let stacks = planner.read(|playthrough| playthrough.hero(hero.get()).belt());
        let stack = |&(card, copies): &(TreasureId, usize)| {
            Some((*items.iter().find(|it| it.card == card)?, copies))
        };
        let belt: Vec<_> = stacks.iter().filter_map(stack).collect();
        let pack = items.iter().filter(|it| !edition.is_for_the_belt(it.card));
        let pack: Vec<_> = pack.map(|&item| (item, 1)).collect();
        let shelf = move |name: &str, rows: Vec<(PackItem, usize)>, places: usize| {
            let heading = format!("{name} · {} of {places}", rows.len());
            (!rows.is_empty()).then(|| {
                let rows = rows.into_iter().map(row).collect_view();
                view! { <p class="eyebrow">{heading}</p><ul class="picks">{rows}</ul> }
            })
        };
        let pairs = planner.read(|playthrough| playthrough.hero(hero.get()).pairs());
        view! {
            <ul class="offers offers--rows">{pairs.into_iter().map(pair).collect_view()}</ul>
            {items
                .is_empty()
                .then(|| {
                    view! {
                        <p class="station__empty">
                            <Art icon=Icon("knapsack") />
                            "Nothing yet. Defeated monsters leave treasure."
                        </p>
                    }
                })}
            {shelf("Pack", pack, edition.pack_size)}
            {shelf("Belt", belt, edition.belt().map_or(0, |belt| belt.places))}
        }
    };
    let actions = move || view! { <LedgerActions ledger on_close advice="Tap a card to pass it on or sell it." /> };
    view! {
        <Dialog title="Packs" on_close actions class="dialog--tall dialog--station">
            <div class="station">
                <HeroTabs
                    planner
                    chosen=hero
                    badge=("Cards held", Callback::new(move |hero| pack_of(hero).len()))
                />
                {contents}
            </div>
        </Dialog>
        {move || {
            held
                .get()
                .map(|card| {
                    view! {
                        <PassOn
                            planner
                            ledger
                            held=card
                            on_close=Callback::new(move |()| held.set(None))
                        />
                    }
                })
        }}
    }
}

#[component]
fn PassOn(planner: Planner, ledger: Ledger, held: Held, on_close: Callback<()>) -> impl IntoView {
    let Held { hero, card } = held;
    // The pack may hold another copy, so a second press must do nothing.
    let done = StoredValue::new(false);
    let finish = move |command| {
        if done.try_get_value() == Some(false) && ledger.enter(command, Cue::Card) {
            done.set_value(true);
            on_close.run(());
        }
    };
    let recipient = move |to: HeroId| {
        let pass = move || StudyCommand::Pass { from: hero, card, to };
        let gift = untrack(|| planner.read(|playthrough| playthrough.passing(hero, card, to)));
        let description = gift.clone();
        view! {
            <Button
                class="pass__to"
                label=format!("Pass to {}", to.name())
                attr:aria-description=description
                blocked=untrack(|| planner.refusal(pass()))
                on_press=move || finish(pass())
            >
                <Portrait hero=to />
                <span>
                    {format!("Pass to {}", to.name())}<span class="pass__gift">{gift}</span>
                </span>
            </Button>
        }
    };
    let selling = RwSignal::new(false);
    let keep = move || selling.set(false);
    let confirmation = move || {
        let actions = move || {
            view! {
                <Button
                    tone=Tone::Danger
                    on_press=move || finish(StudyCommand::Sell { hero, card })
                >
                    "Sell it"
                </Button>
            }
        };
        view! {
            <Question title="Sell this card?" keep="Keep it" on_close=keep actions>
                {format!(
                    "{} will be gone from {}'s pack, for {} gold.",
                    card.name(),
                    hero.name(),
                    shown_edition().sale_price(card),
                )}
            </Question>
        }
    };
    view! {
        <Dialog title=format!("{}'s pack", hero.name()) on_close>
            <div class="pass">
                <TreasureCard card />
                <div class="pass__choices">
                    {untrack(|| planner.roster())
                        .into_iter()
                        .filter(|other| *other != hero)
                        .map(recipient)
                        .collect_view()}
                    <Button icon=Icon("two-coins") on_press=move || selling.set(true)>
                        {format!("Sell for {} gold", shown_edition().sale_price(card))}
                    </Button>
                </div>
            </div>
        </Dialog>
        {move || selling.get().then(confirmation)}
    }
}
