use emberdeep_rules::{Card, Icon, View};
use leptos::prelude::*;

use super::meters::{DreadMeter, VillainBar};
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::screens::board::model::input::{Input, Sheet};
use crate::screens::board::state::use_board;
use crate::session::use_session;

/// The objective, the day or seed of a challenge, what the party shares, and any villain's health.
#[component]
pub fn StatusBar() -> impl IntoView {
    let board = use_board();
    let title = board.model(|situation| situation.view.quest().title());
    let objective = board.model(|situation| situation.view.words().objective().to_string());
    let counter = move |id: &'static str, icon, name: &'static str, read: fn(&View) -> i32| {
        let value = board.model(move |situation| read(&situation.view));
        view! {
            <span class=format!("counter counter--{id}") title=name>
                <Art icon class="counter__art" />
                <span class="counter__name">{name}" "</span>
                <b class="counter__value" data-testid=id>
                    {value}
                </b>
            </span>
        }
    };
    let environment = board.model(|situation| situation.view.environment().map(Card::Encounter));
    let environment = move || {
        let card = environment.get()?;
        Some(view! {
            <span class="counter counter--environment" title=card.name() data-testid="environment">
                <Art icon=card.icon() class="counter__art" />
                <span class="visually-hidden">{format!("Environment: {} ", card.name())}</span>
            </span>
        })
    };
    let is_level_in_reach = board.model(|situation| situation.view.is_level_in_reach());
    let open_quest = move |_| board.send(Input::Open(Sheet::Quest));
    let is_playing = Memo::new(move |_| !board.controller.is_watching());
    let session = use_session();
    let origin = Memo::new(move |_| session.seed_label().filter(|_| is_playing.get()));
    let origin = move || {
        let label = origin.get()?;
        Some(view! {
            <p class="status__origin" data-testid="challenge" dir="auto">
                {label}
            </p>
        })
    };
    let menu = move || {
        let open = move || board.send(Input::Open(Sheet::Menu));
        let icon = Icon("hamburger-menu");
        is_playing
            .get()
            .then(|| view! { <Button tone=Tone::Quiet icon label="Menu" on_press=open /> })
    };
    view! {
        <div class="status" data-any-time>
            <div class="status__quest">
                {origin}
                <h1 class="status__title" tabindex="-1">
                    {title}
                </h1>
                <button
                    type="button"
                    class="status__objective"
                    data-testid="objective"
                    on:click=open_quest
                >
                    <span class="clamped">{objective}</span>
                </button>
            </div>
            <button
                type="button"
                class="status__counters"
                class:status__counters--level=is_level_in_reach
                aria-description=move || is_level_in_reach.get().then_some("A natural 20 would level a hero")
                on:click=open_quest
            >
                {environment}
                {counter("party-xp", Icon("round-star"), "XP", View::xp)}
                {counter("surges", Icon("heart-plus"), "Surges", View::surges)}
                {counter("torch", Icon("torch"), "Torch", View::torch)}
                <DreadMeter />
            </button>
            {menu}
            <VillainBar />
        </div>
    }
}
