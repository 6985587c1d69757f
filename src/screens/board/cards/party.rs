use emberdeep_rules::HeroId;
use leptos::prelude::*;

use super::hero_card::HeroCard;
use crate::screens::board::model::input::Input;
use crate::screens::board::state::use_board;

/// The heroes' cards, in turn order.
#[component]
pub fn Party() -> impl IntoView {
    let board = use_board();
    let party =
        board.model(|situation| situation.heroes.iter().map(|hero| hero.id).collect::<Vec<_>>());
    let active = board.model(|situation| situation.view.active());
    let seat = move |hero: HeroId| {
        view! {
            <li
                class="seats__seat"
                aria-current=move || (active.get() == hero).then_some("true")
                data-hero=hero.key()
                data-testid=format!("hero-card-{}", hero.key())
            >
                <HeroCard hero />
                <button
                    type="button"
                    class="seats__open"
                    aria-label=format!("{}’s card and pack", hero.name())
                    on:click=move |_| board.send(Input::PressHeroCard(hero))
                ></button>
            </li>
        }
    };
    view! {
        <ul
            class=move || format!("seats seats--{}", party.read().len())
            aria-label="Party"
            data-any-time
        >
            <For each=move || party.get() key=|hero| hero.key() children=seat />
        </ul>
    }
}
