use crate::components::{art::Art, portrait::Portrait};
use emberdeep_rules::{Card, HeroId, SeededRun};
use leptos::prelude::*;

/// The adventure and the fixed party of a daily or seeded game.
#[component]
pub fn SeedBanner(seeded: SeededRun, caption: String) -> impl IntoView {
    let adventure = seeded.adventure();
    let rule = seeded.rule().map(Card::Boon).map(|card| {
        view! {
            <p class="challenge__rule" data-testid="daily-rule">
                <Art icon=card.icon() />
                <span>
                    <b>{format!("{}: {}. ", card.kind(), card.name())}</b>
                    {card.rules(seeded.edition()).join(" ")}
                </span>
            </p>
        }
    });
    let member = |&hero: &HeroId| {
        view! {
            <li class="challenge__hero" data-hero=hero.key()>
                <Portrait hero class="challenge__portrait" />
                {hero.name()}
            </li>
        }
    };
    view! {
        <div class="challenge" data-theme=adventure.theme().key()>
            <div class="challenge__seal">
                <Art icon=adventure.icon() />
            </div>
            <div class="challenge__text">
                <p class="eyebrow">{format!("{caption} · {}", seeded.difficulty().name())}</p>
                <h3 class="challenge__name">{adventure.name()}</h3>
                <p class="note">{adventure.goal(seeded.edition())}</p>
            </div>
            {rule}
            <ul class="challenge__party" aria-label="Party">
                {seeded.party().iter().map(member).collect_view()}
            </ul>
        </div>
    }
}
