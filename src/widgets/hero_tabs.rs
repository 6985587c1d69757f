use emberdeep_rules::HeroId;
use leptos::prelude::*;

use super::planner::Planner;
use crate::components::portrait::Portrait;
use crate::platform::sound::{self, Cue};

/// Picks which of the five heroes a dialog is about.
#[component]
pub fn HeroTabs(
    planner: Planner,
    chosen: RwSignal<HeroId>,
    /// What the badges count, and each hero's count.
    #[prop(optional)]
    badge: Option<(&'static str, Callback<HeroId, usize>)>,
) -> impl IntoView {
    let tab = move |hero: HeroId| {
        let count = move || {
            badge
                .and_then(|(what, count)| Some((what, count.try_run(hero)?)))
                .filter(|(_, count)| *count > 0)
        };
        let choose = move |_| {
            sound::play(Cue::Tap);
            chosen.set(hero);
        };
        view! {
            <button
                type="button"
                class="hero-tabs__tab"
                data-hero=hero.key()
                aria-label=hero.name()
                title=move || count().map(|(what, count)| format!("{what}: {count}"))
                aria-pressed=move || (chosen.get() == hero).to_string()
                on:click=choose
            >
                <Portrait hero />
                <span class="hero-tabs__name">{hero.name()}</span>
                {move || {
                    count()
                        .map(|(_, count)| view! { <span class="badge">{count.to_string()}</span> })
                }}
            </button>
        }
    };
    view! {
        <div class="hero-tabs" role="group" aria-label="Hero">
            {untrack(|| planner.roster()).into_iter().map(tab).collect_view()}
        </div>
    }
}
