use emberdeep_rules::Card;
use leptos::prelude::*;

use super::combat_result_display::CombatResultDisplay;
use crate::components::{art::Art, button::Button, inspect::inspect, keyed::Keyed};
use crate::screens::board::dungeon::use_camera;
use crate::screens::board::table::use_table;

/// A longer outcome is left to the log.
const OUTCOME_LINES: usize = 4;
/// How far the encounter reaches up the dungeon, in pixels.
const OMEN_DEPTH: f64 = 150.0;

/// What playback lays over the dungeon: whose turn it is, the environment, the encounter and the roll.
#[component]
pub fn Notices() -> impl IntoView {
    let table = use_table();
    let turn = Memo::new(move |_| table.read(|view| Some((view.active(), view.turn()))));
    let camera = use_camera();
    let encounter = Memo::new(move |_| {
        table.stage.omen.read().as_ref().map(|omen| Card::Encounter(omen.encounter))
    });
    // Once playback has moved on, what the card did matters more than what it says.
    let outcome = Memo::new(move |_| {
        let omen = table.stage.omen.read();
        let lines = &omen.as_ref().filter(|_| !table.controller.busy())?.outcome;
        (1..=OUTCOME_LINES).contains(&lines.len()).then(|| lines.join(" "))
    });
    Effect::new(move || {
        if encounter.get().is_some()
            && !table.controller.busy()
            && let Some(hero) = untrack(|| table.active_square())
        {
            request_animation_frame(move || camera.uncover(hero, OMEN_DEPTH, false));
        }
    });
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
                                <p class="omen__rules">
                                    {move || {
                                        outcome.get().unwrap_or_else(|| card.rules().join(" "))
                                    }}
                                </p>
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
