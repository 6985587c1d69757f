use emberdeep_rules::{Playthrough, Quest};
use leptos::prelude::*;

use super::campaign_map::{Standing, standing};
use super::twist::Twist;
use crate::components::card_text::shown_edition;
use crate::components::cave::cave_of;
use crate::components::feats::FeatList;
use crate::widgets::planner::Planner;

/// The note pinned beside the map: an adventure's story, goal, twist and feats.
#[component]
pub fn Briefing(planner: Planner, quest: Quest) -> impl IntoView {
    let adventure = quest.adventure();
    let status = move || {
        let standing = match standing(planner, quest) {
            Standing::Locked => "Locked",
            Standing::Open => "Next",
            Standing::Won => "Won",
        };
        planner.read(|playthrough| format!("{standing} · {}", playthrough.difficulty().name()))
    };
    let feats = match quest {
        Quest::Adventure(adventure) => {
            untrack(|| planner.read(|playthrough| playthrough.feats(adventure)))
        }
        Quest::Descent(_) => Vec::new(),
    };
    let head_start = untrack(|| planner.read(Playthrough::head_start))
        .map(|line| view! { <p class="condition-note">{line}</p> });
    view! {
        <section class="briefing" aria-label="Briefing" tabindex="0">
            <div class="cave briefing__picture" data-cave=cave_of(quest)></div>
            <p class="eyebrow briefing__label">{status}</p>
            <h2 class="briefing__title">{quest.title()}</h2>
            <p class="briefing__story">{quest.story()}</p>
            <p class="briefing__term">
                <b class="eyebrow briefing__label">"Goal "</b>
                {adventure.goal(shown_edition())}
            </p>
            <Twist adventure />
            <p class="briefing__term" data-testid="tested">
                <b class="eyebrow briefing__label">"Tests "</b>
                {adventure.tests_in_words(shown_edition())}
            </p>
            <FeatList feats />
            {head_start}
        </section>
    }
}
