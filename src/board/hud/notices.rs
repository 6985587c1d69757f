use emberdeep_rules::Card;
use leptos::prelude::*;

use super::combat_result_display::CombatResultDisplay;
use crate::board::table::use_table;
use crate::components::{art::Art, button::Button, inspect::inspect, keyed::Keyed};

/// What playback lays over the dungeon: whose turn it is, the environment, the encounter and the roll.
#[component]
pub fn Notices() -> impl IntoView {
    let table = use_table();
    let turn = Memo::new(move |_| table.read(|view| Some((view.active(), view.turn()))));
    let encounter = Memo::new(move |_| table.stage.encounter.get().map(Card::Encounter));
    let environment =
        Memo::new(move |_| table.read(|view| view.environment().map(Card::Encounter)));
    let banner = move || {
        turn.get().map(|(hero, turn)| {
            // Keyed, so that each turn gets a new element and its animation runs again.
            view! {
                <Keyed
                    each=move || [turn]
                    key=|turn| *turn
                    children=move |_| {
                        view! {
                            <p class="turn-banner" data-hero=hero.key() aria-hidden="true">
                                {hero.name()}
                                "’s turn"
                            </p>
                        }
                    }
                />
            }
        })
    };
    view! {
        <div class="notices">
            {move || {
                encounter
                    .get()
                    .map(|card| {
                        view! {
                            <div class="omen" data-testid="encounter">
                                <Art icon=card.icon() class="omen__art" />
                                <p class="omen__name">
                                    {card.name()}<span class="omen__kind">{card.kind()}</span>
                                </p>
                                <p class="omen__flavour">{card.flavour()}</p>
                                <p class="omen__rules">{card.rules().join(" ")}</p>
                            </div>
                        }
                    })
            }} <CombatResultDisplay />
        </div>
        {move || {
            environment
                .get()
                .map(|card| {
                    view! {
                        <Button
                            icon=card.icon()
                            label=format!("Environment: {}", card.name())
                            class="environment"
                            on_press=move || inspect(card)
                        >
                            {card.name()}
                        </Button>
                    }
                })
        }}
        {banner}
    }
}
