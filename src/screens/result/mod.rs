//! The end of an adventure: victory, defeat or retreat.

mod spoils;

use emberdeep_rules::{Game, Icon, Mode, Outcome, Playthrough, Spoils, StudyCommand};
use leptos::prelude::*;

use self::spoils::spoils_list;
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::cave::cave_of;
use crate::components::portrait::Portrait;
use crate::platform::sound::{self, Cue};
use crate::session::use_session;
use crate::storage::SaveStatus;
use crate::widgets::coach::Coach;
use crate::widgets::planner::Planner;
use crate::widgets::relics::relics_won;
use crate::widgets::share::ShareResult;

#[component]
pub fn ResultScreen(outcome: Outcome) -> impl IntoView {
    let session = use_session();
    let planner = Planner::of_open_playthrough();
    let won = outcome == Outcome::Victory;
    sound::play(if won { Cue::Victory } else { Cue::Defeat });
    let (one_off, summary) = untrack(|| {
        planner.read(|playthrough| {
            (
                matches!(playthrough.mode(), Mode::Seeded(_)),
                playthrough.game().map(|game| summary(playthrough, game, outcome)),
            )
        })
    });
    let leave = move || {
        if one_off {
            session.leave();
        } else {
            planner.apply(StudyCommand::Conclude);
        }
    };
    view! {
        <div class=if won {
            "screen result result--victory"
        } else {
            "screen result result--defeat"
        }>
            <div class="result__page">
                <div class="result__scroll" tabindex="0" role="region" aria-label="Result">
                    <div class="result__body">{summary}</div>
                </div>
                <footer class="result__footer">
                    <Button tone=Tone::Gold class="call-to-action" default=true on_press=leave>
                        {if one_off { "Return to the title" } else { "Return to the Study" }}
                    </Button>
                    <SaveStatus />
                </footer>
            </div>
        </div>
    }
}

fn summary(playthrough: &Playthrough, game: &Game, outcome: Outcome) -> AnyView {
    let (quest, won) = (game.quest(), outcome.is_victory());
    let spoils = playthrough.spoils().filter(|_| !matches!(playthrough.mode(), Mode::Seeded(_)));
    let ending = spoils.as_ref().and_then(Spoils::finale);
    let epilogue = playthrough.epilogue();
    let party = playthrough.party().iter().map(|&hero| view! { <Portrait hero /> }).collect_view();
    let earns_relic = spoils.as_ref().is_some_and(|spoils| !spoils.relics.is_empty());
    let relics = earns_relic.then(|| relics_won(playthrough, StudyCommand::Conclude));
    let (tally, spoils) = (tally(game), spoils.map(|spoils| spoils_list(playthrough, spoils, won)));
    view! {
        <header class="result__header">
            <h1 class="result__verdict">{outcome.name()}</h1>
            <div class="divider"></div>
            <p class="result__quest">{quest.title()}</p>
            <div class="cave result__picture" data-cave=cave_of(quest)></div>
            <div class="result__party">{party}</div>
        </header>
        <div class="result__sheet">
            {relics}
            <Coach />
            <p class="result__epilogue">{epilogue}</p>
            {ending
                .map(|finale| {
                    view! {
                        <section class="result__ending">
                            <Art icon=Icon("laurel-crown") />
                            <h2>"The campaign is won"</h2>
                            <p>{finale}</p>
                        </section>
                    }
                })}
            {tally}
            {spoils}
            <ShareResult />
        </div>
    }
    .into_any()
}

fn tally(game: &Game) -> AnyView {
    let (tally, score) = (game.view().tally(), game.view().score());
    let figure = |(icon, name, value): (Icon, &'static str, String)| {
        view! {
            <div class="figures__figure">
                <dt class="figures__name">{name}</dt>
                <dd class="figures__value">
                    <Art icon />
                    {value}
                </dd>
            </div>
        }
    };
    let figures = [
        (Icon("hourglass"), "Turns", tally.turns.to_string()),
        (Icon("death-skull"), "Slain", tally.kills.to_string()),
        (Icon("stone-path"), "Tiles", tally.tiles.to_string()),
        (Icon("open-treasure-chest"), "Finds", tally.treasures.to_string()),
        (Icon("round-star"), "Score", score.to_string()),
    ];
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }.into_any()
}
