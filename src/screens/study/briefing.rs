use emberdeep_rules::{Card, Quest};
use leptos::prelude::*;

use super::campaign_map::{Standing, standing};
use crate::components::card_frame::ConditionNotes;
use crate::components::cave::cave_of;
use crate::widgets::planner::Planner;

/// The note pinned beside the map: an adventure's story, goal and twist.
#[component]
pub fn Briefing(planner: Planner, quest: Quest) -> impl IntoView {
    let adventure = quest.adventure();
    let status = move || {
        let standing = match standing(planner, quest) {
            Standing::Locked => "Locked",
            Standing::Open => "Next",
            Standing::Won => "Won",
        };
        planner.read(|campaign| format!("{standing} · {}", campaign.difficulty().name()))
    };
    let twist = Card::Adventure(adventure).rules().join(" ");
    view! {
        <section class="briefing" aria-label="Briefing">
            <div class="cave briefing__picture" data-cave=cave_of(quest)></div>
            <p class="eyebrow briefing__label">{status}</p>
            <h2 class="briefing__title">{quest.title()}</h2>
            <p class="briefing__story">{quest.story()}</p>
            <p class="briefing__term">
                <b class="eyebrow briefing__label">"Goal "</b>
                {adventure.goal()}
            </p>
            {(!twist.is_empty())
                .then(|| {
                    view! {
                        <p class="briefing__term">
                            <b class="eyebrow briefing__label">"Twist "</b>
                            {twist}
                        </p>
                    }
                })}
            <ConditionNotes card=Card::Adventure(adventure) />
        </section>
    }
}
