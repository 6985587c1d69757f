//! Who goes, in what order and how hard it will be: shared by the party screen and the Study.

use emberdeep_rules::{Difficulty, HeroId, Icon, StudyCommand};
use leptos::prelude::*;

use super::planner::Planner;
use crate::components::art::Art;
use crate::components::portrait::Portrait;
use crate::components::segmented::Segmented;
use crate::platform::sound::{self, Cue};

#[component]
pub fn HeroChoices(planner: Planner) -> impl IntoView {
    let choices = HeroId::all().map(|hero| view! { <HeroChoice planner hero /> }).collect_view();
    view! {
        <div class="hero-choices" role="group" aria-label="Heroes">
            {choices}
        </div>
    }
}

#[component]
fn HeroChoice(planner: Planner, hero: HeroId) -> impl IntoView {
    let place = move || planner.party().iter().position(|member| *member == hero);
    let toggle = move |_| {
        let mut party = untrack(|| planner.party());
        if party.contains(&hero) {
            party.retain(|member| *member != hero);
        } else {
            party.push(hero);
        }
        if planner.apply(StudyCommand::SetParty(party)) {
            sound::play(Cue::Card);
        }
    };
    let figures = move || {
        let figures = planner.read(|playthrough| {
            let stats = playthrough.hero(hero).stats();
            vec![
                (Icon("hearts"), "Health", stats.max_health.to_string()),
                (Icon("shield"), "AC", stats.ac.to_string()),
                (Icon("broadsword"), "Attack", format!("+{}", stats.attack_bonus)),
                (Icon("water-drop"), "Mana", stats.max_mana.to_string()),
            ]
        });
        let figure = |(icon, name, value): (Icon, &'static str, String)| {
            view! {
                <span class="hero-choice__figure" title=name>
                    <Art icon />
                    <span class="visually-hidden">{name}</span>
                    {value}
                </span>
            }
        };
        figures.into_iter().map(figure).collect_view()
    };
    let about = format!("about-{}", hero.key());
    view! {
        <button
            type="button"
            class="hero-choice"
            data-hero=hero.key()
            aria-label=hero.name()
            aria-describedby=about.clone()
            aria-pressed=move || place().is_some().to_string()
            on:click=toggle
        >
            <Portrait hero class="hero-choice__portrait" />
            <span class="hero-choice__place">
                {move || place().map(|place| (place + 1).to_string())}
            </span>
            <span class="hero-choice__text" id=about.clone()>
                <span class="hero-choice__heading">
                    <span class="hero-choice__name">{hero.name()}</span>
                    <span class="eyebrow">
                        {move || {
                            planner
                                .read(|playthrough| match playthrough.hero(hero).level() {
                                    1 => hero.class().to_owned(),
                                    level => format!("Level {level} {}", hero.class()),
                                })
                        }}
                    </span>
                </span>
                <span class="hero-choice__role">{hero.role()}</span>
                <span class="hero-choice__figures">{figures}</span>
            </span>
        </button>
    }
}

#[component]
pub fn TurnOrder(planner: Planner) -> impl IntoView {
    // The first hero wraps round to last, so that every portrait does something.
    let advance = move |hero: HeroId| {
        let mut party = untrack(|| planner.party());
        match party.iter().position(|member| *member == hero) {
            Some(0) => party.rotate_left(1),
            Some(place) => party.swap(place - 1, place),
            None => {}
        }
        sound::play(Cue::Tap);
        planner.apply(StudyCommand::SetParty(party));
    };
    let seat = move |hero: HeroId| {
        let label = move || {
            let is_first = planner.party().first() == Some(&hero);
            format!("Move {} {}", hero.name(), if is_first { "to last" } else { "earlier" })
        };
        view! {
            <li>
                <button
                    type="button"
                    class="turn-order__seat"
                    aria-label=label
                    title=label
                    on:click=move |_| advance(hero)
                >
                    <Portrait hero />
                </button>
            </li>
        }
    };
    let spoken =
        move || planner.party().iter().map(|hero| hero.name()).collect::<Vec<_>>().join(", then ");
    view! {
        <section class="turn-order">
            <h2 class="eyebrow">"Turn order"</h2>
            <ol class="turn-order__seats">
                <For each=move || planner.party() key=|hero| *hero children=seat />
            </ol>
            <p class="visually-hidden" role="status">
                {spoken}
            </p>
            <p class="note">
                {move || {
                    if planner.party().len() > 1 {
                        "Tap a hero to move them earlier."
                    } else {
                        "A lone hero takes every turn."
                    }
                }}
            </p>
        </section>
    }
}

#[component]
pub fn DifficultyPicker(planner: Planner) -> impl IntoView {
    let chosen = move || {
        planner
            .read(|playthrough| {
                Difficulty::ALL.iter().position(|each| *each == playthrough.difficulty())
            })
            .unwrap_or_default()
    };
    let choose = move |index: usize| {
        if let Some(&difficulty) = Difficulty::ALL.get(index) {
            planner.apply(StudyCommand::SetDifficulty(difficulty));
        }
    };
    view! {
        <div class="difficulty">
            <Segmented
                legend="Difficulty"
                options=Difficulty::ALL.iter().map(|difficulty| difficulty.name()).collect()
                chosen=Signal::derive(chosen)
                on_choose=choose
            />
            <p class="note" role="status">
                {move || planner.read(|playthrough| playthrough.difficulty().summary())}
            </p>
        </div>
    }
}
