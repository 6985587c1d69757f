use emberdeep_rules::{Icon, Outcome, PastAdventure};
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::cave::cave_of;
use crate::components::dialog::Dialog;
use crate::widgets::planner::Planner;
use crate::widgets::share::ReplayActions;

/// Past adventures, the latest first, and under them the first victory in each.
#[component]
pub fn RecordDialog(planner: Planner, on_close: Callback<()>) -> impl IntoView {
    let (name, history, replay) = untrack(|| {
        planner.read(|playthrough| {
            (
                playthrough.name().to_owned(),
                playthrough.history().to_vec(),
                playthrough.last_replay(),
            )
        })
    });
    let firsts = untrack(|| planner.read(|playthrough| playthrough.first_victories().to_vec()));
    let firsts = (!firsts.is_empty()).then(|| {
        view! {
            <h3 class="eyebrow record__heading">"First victories"</h3>
            <ol class="record" aria-label="First victories">
                {firsts.iter().map(entry).collect_view()}
            </ol>
        }
    });
    let actions = move || {
        view! {
            {replay.map(|replay| view! { <ReplayActions replay /> })}
            <Button tone=Tone::Primary default=true on_press=on_close>
                "Done"
            </Button>
        }
    };
    let entries = if history.is_empty() {
        view! {
            <p class="station__empty">
                <Art icon=Icon("scroll-quill") />
                "The first page is blank. Begin an adventure to fill it."
            </p>
        }
        .into_any()
    } else {
        view! { <ol class="record">{history.iter().rev().map(entry).collect_view()}</ol> }
            .into_any()
    };
    view! {
        <Dialog title="Record" on_close actions>
            <div class="station">
                <h3 class="record__campaign">{name}</h3>
                {entries}
                {firsts}
            </div>
        </Dialog>
    }
}

fn entry(past: &PastAdventure) -> AnyView {
    let class = match past.outcome {
        Outcome::Victory => "record__outcome record__outcome--victory",
        Outcome::Defeat | Outcome::Retreat => "record__outcome",
    };
    let party = past.party.iter().map(|hero| hero.name()).collect::<Vec<_>>().join(", ");
    view! {
        <li class="record__entry">
            <div class="cave record__picture" data-cave=cave_of(past.quest)></div>
            <div class="record__text">
                <h4>{past.quest.title()}</h4>
                <p class="note">
                    <b class=class>{past.outcome.name()}</b>
                    {format!(" · {} · {party}", past.difficulty.name())}
                </p>
                <p class="note">
                    {format!(
                        "Turns {} · Slain {} · Score {}",
                        past.turns,
                        past.kills,
                        past.score,
                    )}
                </p>
            </div>
        </li>
    }
    .into_any()
}
