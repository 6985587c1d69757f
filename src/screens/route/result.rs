//! The end of a floor: what it gave, or else the end of the whole Expedition.

use emberdeep_rules::{Campaign, Expedition, Icon, Outcome, RouteCommand, Stop};
use leptos::prelude::*;

use super::ending::ending;
use super::trail::{Trail, act_name, reward_lines};
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::portrait::Portrait;
use crate::platform::sound::{self, Cue};
use crate::play::use_controller;
use crate::session::use_session;
use crate::storage::SaveStatus;
use crate::widgets::share::ReplayActions;

#[component]
pub fn FloorResult(outcome: Outcome) -> impl IntoView {
    let (session, trail) = (use_session(), Trail::open());
    let campaign = use_controller().campaign().get_untracked()?;
    let (expedition, game) = (campaign.expedition()?, campaign.game()?);
    let (stop, won, is_over) =
        (expedition.stop()?, outcome == Outcome::Victory, expedition.outcome().is_some());
    sound::play(if won { Cue::Victory } else { Cue::Defeat });
    let sheet =
        if is_over { ending(&campaign, expedition) } else { spoils(&campaign, expedition, &stop) };
    let place = if won && is_over {
        "The Expedition is won".to_owned()
    } else {
        format!("{} · {}", act_name(stop.act), stop.name())
    };
    let party = campaign.party().iter().map(|&hero| view! { <Portrait hero /> }).collect_view();
    let (cave, replay) = (game.quest().adventure().theme().key(), game.replay());
    let leave = move || if is_over { session.leave() } else { trail.travel(RouteCommand::Return) };
    Some(view! {
        <div class=if won { "screen result result--victory" } else { "screen result result--defeat" }>
            <div class="result__page">
                <div class="result__scroll" tabindex="0" role="region" aria-label="Result">
                    <div class="result__body">
                        <header class="result__banner">
                            <h1 class="result__verdict">{outcome.name()}</h1>
                            <div class="divider"></div>
                            <p class="result__quest">{place}</p>
                            <div class="cave result__picture" data-cave=cave></div>
                            <div class="result__party">{party}</div>
                        </header>
                        <div class="result__sheet">
                            {sheet}
                            <div class="share-row">{replay.map(|replay| view! { <ReplayActions replay /> })}</div>
                        </div>
                    </div>
                </div>
                <footer class="result__footer">
                    <Button tone=Tone::Gold class="call-to-action" default=true on_press=leave>
                        {if is_over { "Return to the title" } else { "Return to the map" }}
                    </Button>
                    <SaveStatus />
                </footer>
            </div>
        </div>
    })
}

fn spoils(campaign: &Campaign, expedition: Expedition, stop: &Stop) -> AnyView {
    let (Some(reward), Some(game)) = (expedition.reward(stop), campaign.game()) else {
        return ().into_any();
    };
    let mut lines = reward_lines(&reward);
    if reward.gold.len() > 1 {
        let parts: Vec<String> =
            reward.gold.iter().map(|(name, amount)| format!("{name} {amount}")).collect();
        lines[0].1 += &format!(" ({})", parts.join(", "));
    }
    let fallen = game
        .view()
        .heroes()
        .into_iter()
        .filter(|hero| hero.health <= 0 && reward.halves_healed == 0);
    lines
        .extend(fallen.map(|hero| {
            (Icon("broken-bone"), format!("{} gets up with 1 health", hero.id.name()))
        }));
    let line =
        |(icon, text): (Icon, String)| view! { <li class="result__gain"><Art icon />{text}</li> };
    view! { <ul class="result__gains">{lines.into_iter().map(line).collect_view()}</ul> }.into_any()
}
