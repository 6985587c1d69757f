use crate::components::{art::Art, portrait::Portrait};
use emberdeep_rules::{HeroId, SeededRun};
use leptos::prelude::*;

/// The adventure and the fixed party of a daily or seeded game.
#[component]
pub fn ChallengeBanner(challenge: SeededRun, caption: String) -> impl IntoView {
    let adventure = challenge.adventure();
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
                <p class="eyebrow">{format!("{caption} · {}", challenge.difficulty().name())}</p>
                <h3 class="challenge__name">{adventure.name()}</h3>
                <p class="note">{adventure.goal(challenge.edition())}</p>
            </div>
            <ul class="challenge__party" aria-label="Party">
                {challenge.party().iter().map(member).collect_view()}
            </ul>
        </div>
    }
}
