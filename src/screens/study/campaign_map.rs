use emberdeep_rules::{AdventureId, Feat, Icon, Quest};
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::cave::cave_of;
use crate::platform::sound::{self, Cue};
use crate::widgets::planner::Planner;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Standing {
    #[default]
    Locked,
    Open,
    Won,
}

pub fn standing(planner: Planner, quest: Quest) -> Standing {
    planner.read(|playthrough| {
        match playthrough.quests().into_iter().find(|status| status.quest == quest) {
            Some(status) if status.won => Standing::Won,
            Some(status) if status.open => Standing::Open,
            _ => Standing::Locked,
        }
    })
}

/// A cut through the mountain, with a cave for each adventure and a stair for the descents.
#[component]
pub fn CampaignMap(
    planner: Planner,
    quest: Memo<Option<Quest>>,
    on_pick: Callback<Quest>,
) -> impl IntoView {
    let quests = move || {
        let next_depth = planner.read(|playthrough| playthrough.deepest()).saturating_add(1);
        AdventureId::all().map(Quest::Adventure).chain([Quest::Descent(next_depth)])
    };
    let cave = move |(index, here): (usize, Quest)| {
        let (key, mark) = match standing(planner, here) {
            Standing::Locked => ("locked", view! { <Art icon=Icon("padlock") /> }.into_any()),
            Standing::Open => ("open", view! { <Art icon=Icon("crossed-swords") /> }.into_any()),
            Standing::Won => ("won", view! { <Art icon=Icon("check-mark") /> }.into_any()),
        };
        let name = if matches!(here, Quest::Descent(_)) {
            "The Descents".to_owned()
        } else {
            here.title()
        };
        let feats = match here {
            Quest::Adventure(adventure) if key != "locked" => {
                planner.read(|playthrough| playthrough.feats(adventure))
            }
            _ => Vec::new(),
        };
        let done = feats.iter().filter(|feat| feat.done).count();
        let tally = (!feats.is_empty()).then(|| format!("{done} of {} feats done", feats.len()));
        let star = |feat: Feat| view! { <span class="feat__star" data-done=feat.done></span> };
        let pick = move |_| {
            sound::play(Cue::Card);
            on_pick.run(here);
        };
        view! {
            <button
                type="button"
                class=format!("map__cave map__cave--{key}")
                data-cave=cave_of(here)
                aria-label=format!("{}. {name}, {key}", index + 1)
                title=tally
                aria-pressed=move || (quest.get().map(cave_of) == Some(cave_of(here))).to_string()
                on:click=pick
            >
                <span class="map__seal">{(index + 1).to_string()}{mark}</span>
                <span class="map__feats">{feats.into_iter().map(star).collect_view()}</span>
                <span class="map__name">{name.clone()}</span>
            </button>
        }
    };
    view! {
        <div class="map" role="group" aria-label="Campaign map">
            <div class="map__sheet">{move || quests().enumerate().map(cave).collect_view()}</div>
        </div>
    }
}
