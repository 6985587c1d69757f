use emberdeep_rules::{Figure, HeroId};
use leptos::prelude::*;

use super::HeroCard;
use crate::components::keyed::Keyed;
use crate::screens::board::aim::{Sheet, Subject, use_aim};
use crate::screens::board::table::use_table;

/// The heroes' cards, in turn order.
#[component]
pub fn Party() -> impl IntoView {
    let (table, aim) = (use_table(), use_aim());
    let party =
        Memo::new(move |_| table.heroes.read().iter().map(|hero| hero.id).collect::<Vec<_>>());
    let seat = move |hero: HeroId| {
        let press = move |_| match untrack(|| aim.command_at(Figure::Hero(hero))) {
            Some(command) => aim.pick(Subject::Play(command)),
            None => aim.sheet.set(Some(Sheet::Hero(hero))),
        };
        view! {
            <li
                class="seats__seat"
                aria-current=move || (table.active.get() == Some(hero)).then_some("true")
                data-hero=hero.key()
                data-testid=format!("hero-card-{}", hero.key())
            >
                <HeroCard hero />
                <button
                    type="button"
                    class="seats__open"
                    aria-label=format!("{}’s card and pack", hero.name())
                    on:click=press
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
            <Keyed each=move || party.get() key=|hero| hero.key() children=seat />
        </ul>
    }
}
