//! The end of a floor: what it gave, or else the end of the whole Expedition.

use emberdeep_rules::{Outcome, RouteCommand};
use leptos::prelude::*;

use super::ending::ending;
use super::trail::{Trail, act_name};
use crate::components::button::{Button, Tone};
use crate::components::portrait::Portrait;
use crate::platform::sound::{self, Cue};
use crate::play::use_controller;
use crate::session::use_session;
use crate::storage::SaveStatus;
use crate::widgets::relics::relics_won;
use crate::widgets::share::ReplayActions;
use crate::widgets::winnings::Winnings;

#[component]
pub fn FloorResult(outcome: Outcome) -> impl IntoView {
    let (session, trail) = (use_session(), Trail::open());
    let playthrough = use_controller().playthrough().get_untracked()?;
    let (expedition, game) = (playthrough.expedition()?, playthrough.game()?);
    let (stop, won, is_over) =
        (expedition.stop()?, outcome == Outcome::Victory, expedition.outcome().is_some());
    sound::play(if won { Cue::Victory } else { Cue::Defeat });
    let sheet = if is_over {
        ending(&playthrough, expedition)
    } else {
        view! { <Winnings lines=expedition.winnings() /> }.into_any()
    };
    let earns_relic = expedition.reward(&stop).is_some_and(|reward| reward.relic);
    let relics = earns_relic.then(|| relics_won(&playthrough, RouteCommand::Return));
    let place = if won && is_over {
        "The Expedition is won".to_owned()
    } else {
        format!("{} · {}", act_name(stop.act), stop.name())
    };
    let party = playthrough.party().iter().map(|&hero| view! { <Portrait hero /> }).collect_view();
    let (cave, replay) = (game.quest().adventure().theme().key(), game.replay());
    let leave = move || if is_over { session.leave() } else { trail.travel(RouteCommand::Return) };
    Some(view! {
        <div class=if won { "screen result result--victory" } else { "screen result result--defeat" }>
            <div class="result__page">
                <div class="result__scroll" tabindex="0" role="region" aria-label="Result">
                    <div class="result__body">
                        <header class="result__header">
                            <h1 class="result__verdict">{outcome.name()}</h1>
                            <div class="divider"></div>
                            <p class="result__quest">{place}</p>
                            <div class="cave result__picture" data-cave=cave></div>
                            <div class="result__party">{party}</div>
                        </header>
                        <div class="result__sheet">
                            {relics}
                            {sheet}
                            <div class="send-row">{replay.map(|replay| view! { <ReplayActions replay /> })}</div>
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
