//! The daily dungeon: today's game, and the results of earlier days.

use crate::components::button::{Button, Tone};
use crate::components::challenge_banner::ChallengeBanner;
use crate::components::copy_button::CopyButton;
use crate::components::dialog::Dialog;
use crate::session::daily_history::{DailyResult, date_of, today, use_daily_history};
use crate::session::use_session;
use crate::storage::{SlotId, use_storage};
use emberdeep_rules::{Campaign, Challenge, Icon, Mode};
use leptos::prelude::*;

const DAYS_SHOWN: usize = 30;

#[component]
pub fn Daily() -> impl IntoView {
    let (session, history) = (use_session(), use_daily_history());
    let day = today();
    let result = history.result(day);
    let results = history.results();
    let slot = use_storage().slot(SlotId::Daily);
    let stored = slot.campaign().and_then(Result::ok);
    let stored =
        stored.filter(|it| matches!(it.mode(), Mode::Challenge(of) if of.day() == Some(day)));
    let under_way = stored.is_some() && !slot.is_vacant();
    let replay = stored.and_then(|stored| stored.game()?.replay()).filter(|_| !under_way);

    let play = move || {
        if under_way {
            session.play(SlotId::Daily)
        } else {
            session.start(Campaign::challenge(&Challenge::daily(day)))
        }
    };
    let (name, tone) = match result {
        _ if under_way => ("Resume", Tone::Gold),
        None => ("Play", Tone::Gold),
        Some(_) => ("Play again", Tone::Plain),
    };
    let actions = move || {
        view! {
            {result
                .map(|_| {
                    view! {
                        <CopyButton
                            name="Copy result"
                            text=history.text_to_share(day)
                            tone=Tone::Primary
                        />
                    }
                })}
            {replay
                .map(|replay| {
                    view! {
                        <Button
                            on_press=move || session.watch(replay.clone())
                            icon=Icon("crystal-ball")
                        >
                            "Watch replay"
                        </Button>
                    }
                })}
            <Button on_press=play tone default=true>
                {name}
            </Button>
        }
    };
    let figure = |name: &'static str, value: Option<i64>| {
        view! {
            <div class="daily__figure">
                <dt class="eyebrow">{name}</dt>
                <dd>{value.map_or_else(|| "–".to_owned(), |value| value.to_string())}</dd>
            </div>
        }
    };
    view! {
        <Dialog title="Daily dungeon" on_close=move || session.close_picker() actions>
            <div class="stack">
                <ChallengeBanner challenge=Challenge::daily(day) caption=date_of(day) />
                <p class="note">
                    "The same dungeon, party and dice for everyone, new at midnight UTC. Your first finish is the one that counts."
                </p>
                <dl class="daily__figures">
                    {figure("Today", result.map(|result| result.score))}
                    {figure("Best", results.iter().map(|result| result.score).max())}
                    {figure("Streak", history.streak().try_into().ok())}
                </dl>
                {(!results.is_empty())
                    .then(|| {
                        view! {
                            <ul class="daily__history" aria-label="Your results">
                                {results.into_iter().take(DAYS_SHOWN).map(row).collect_view()}
                            </ul>
                        }
                    })}
            </div>
        </Dialog>
    }
}

fn row(result: DailyResult) -> impl IntoView {
    view! {
        <li class=if result.won { "daily__row daily__row--won" } else { "daily__row" }>
            <span>{date_of(result.day)}</span>
            <span class="daily__verdict">
                {format!("{}, turn {}", result.verdict(), result.turns)}
            </span>
            <span class="daily__score">{format!("{} points", result.score)}</span>
        </li>
    }
}
