use emberdeep_rules::{Card, HeroId};
use leptos::prelude::*;

use super::combat_result_display::CombatResultDisplay;
use super::herald::Herald;
use crate::components::{art::Art, button::Button};
use crate::overlays;
use crate::screens::board::cards::NewLevel;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::notices;
use crate::screens::board::state::use_board;

/// What playback lays over the dungeon: whose turn it is, the environment, the encounter and the roll.
#[component]
pub fn Notices() -> impl IntoView {
    let board = use_board();
    let is_at_rest = board.model(|situation| !situation.is_animating);
    // A press on a notice puts it away, and never reaches the square that it hides.
    let put_away = move |_| {
        board.send(Input::PutAway);
        overlays::shield_tap();
    };
    let turn = board.model(|situation| (situation.view.turn(), situation.view.active()));
    let banner = |(_, hero): (u16, HeroId)| {
        view! {
            <p class="turn-banner" data-hero=hero.key() aria-hidden="true">
                {format!("{}’s turn", hero.name())}
            </p>
        }
    };
    view! {
        <div class="notices" class:notices--at-rest=is_at_rest on:click=put_away>
            <div class="notices__level" data-cover>
                <NewLevel />
            </div>
            <EncounterCard />
            <CombatResultDisplay />
        </div>
        <Herald />
        <Environment />
        // Keyed, so that each turn gets a new element and its animation runs again.
        <For each=move || [turn.get()] key=|(number, _)| *number children=banner />
    }
}

#[component]
fn EncounterCard() -> impl IntoView {
    let board = use_board();
    let drawn = board.model(move |situation| {
        let drawn = board.stage.encounter.get()?;
        Some((Card::Encounter(drawn.card), notices::encounter_text(situation, &drawn)))
    });
    move || {
        let (card, text) = drawn.get()?;
        Some(view! {
            <div class="encounter" data-testid="encounter" data-cover>
                <Art icon=card.icon() class="encounter__art" />
                <p class="encounter__name">{card.name()}<span class="encounter__kind">{card.kind()}</span></p>
                <p class="encounter__flavour">{card.flavour()}</p>
                <p class="encounter__rules">{text}</p>
            </div>
        })
    }
}

#[component]
fn Environment() -> impl IntoView {
    let board = use_board();
    let card = board.model(|situation| situation.view.environment().map(Card::Encounter));
    move || {
        let card = card.get()?;
        Some(view! {
            <Button
                icon=card.icon()
                label=format!("Environment: {}", card.name())
                class="environment"
                attr:data-cover=""
                on_press=move || board.send(Input::ShowCard(card))
            >
                {card.name()}
            </Button>
        })
    }
}
