//! The daily dungeon: today's game, and the results of earlier days.

use crate::components::button::{Button, Tone};
use crate::components::copy_button::CopyButton;
use crate::components::dialog::Dialog;
use crate::components::seed_banner::SeedBanner;
use crate::session::calendar::{date_of, text_to_share, today};
use crate::session::use_session;
use crate::storage::{SlotId, use_storage};
use emberdeep_rules::{DailyResult, Icon, Playthrough, Profile, Replay, SeededRun};
use leptos::prelude::*;
use std::time::Duration;

const DAYS_SHOWN: usize = 30;

#[component]
pub fn Daily() -> impl IntoView {
    let (session, storage) = (use_session(), use_storage());
    let day = watch_calendar();
    let profile = Memo::new(move |_| storage.profile());
    let result = Memo::new(move |_| profile.read().daily(day.get()));
    let todays_try = move |id| {
        let stored = storage.slot(id).playthrough()?.ok()?;
        (stored.day() == Some(day.get())).then_some(stored)
    };
    let under_way = Memo::new(move |_| {
        let is_under_way =
            |&id: &_| todays_try(id).is_some_and(|it| DailyResult::of(&it).is_none());
        [SlotId::Daily, SlotId::Practice].into_iter().find(is_under_way)
    });
    let replay = Memo::new(move |_| {
        let counted = result.get()?;
        let stored = todays_try(SlotId::Daily).filter(|it| counted.is_of(it))?;
        stored.game()?.replay()
    });

    let play = move || match under_way.get_untracked() {
        Some(id) => session.play(id),
        None => session.start(Playthrough::seeded(&SeededRun::daily(day.get_untracked()))),
    };
    let play_button = move || {
        let (name, tone) = match (under_way.get(), result.get()) {
            (Some(_), None) => ("Resume", Tone::Gold),
            (Some(_), Some(_)) => ("Resume practice", Tone::Gold),
            (None, None) => ("Play", Tone::Gold),
            (None, Some(_)) => ("Play again", Tone::Plain),
        };
        view! {
            <Button on_press=play tone default=true>
                {name}
            </Button>
        }
    };
    let copy_button = |result| {
        view! { <CopyButton name="Copy result" text=Ok(text_to_share(result, false)) tone=Tone::Primary /> }
    };
    let watch_button = move |replay: Replay| {
        view! {
            <Button on_press=move || session.watch(replay.clone()) icon=Icon("crystal-ball")>
                "Watch replay"
            </Button>
        }
    };
    let actions = move || {
        (move || result.get().map(copy_button), move || replay.get().map(watch_button), play_button)
    };
    let banner = move || {
        view! { <SeedBanner seeded=SeededRun::daily(day.get()) caption=date_of(day.get()) /> }
    };
    view! {
        <Dialog title="Daily dungeon" on_close=move || session.close_picker() actions>
            <div class="stack">
                {banner}
                <p class="note">
                    "The same dungeon, party and dice for everyone, new at midnight UTC. "
                    "Your first finish counts, and later tries are practice."
                </p>
                {move || record(&profile.read(), day.get())}
            </div>
        </Dialog>
    }
}

/// Today, for as long as the calling component lives.
fn watch_calendar() -> Memo<u32> {
    let day = RwSignal::new(today());
    // One timer set for midnight would run late by however long the device slept.
    let look = move || _ = day.try_set(today());
    if let Ok(timer) = set_interval_with_handle(look, Duration::from_secs(1)) {
        on_cleanup(move || timer.clear());
    }
    Memo::new(move |_| day.get())
}

fn record(profile: &Profile, today: u32) -> AnyView {
    let figure = |name: &'static str, value: Option<i32>| {
        view! {
            <div class="daily__figure">
                <dt class="eyebrow">{name}</dt>
                <dd>{value.map_or_else(|| "–".to_owned(), |value| value.to_string())}</dd>
            </div>
        }
    };
    let list = || {
        view! {
            <ul class="daily__history" aria-label="Your results">
                {profile.dailies().take(DAYS_SHOWN).map(row).collect_view()}
            </ul>
        }
    };
    view! {
        <dl class="daily__figures">
            {figure("Today", profile.daily(today).map(|result| result.score))}
            {figure("Best", profile.dailies().map(|result| result.score).max())}
            {figure("Streak", profile.streak(today).try_into().ok())}
        </dl>
        {profile.dailies().next().map(|_| list())}
    }
    .into_any()
}

fn row(result: DailyResult) -> impl IntoView {
    view! {
        <li class=if result.outcome().is_victory() { "daily__row daily__row--won" } else { "daily__row" }>
            <span>{date_of(result.day)}</span>
            <span class="daily__verdict">
                {format!("{}, turn {}", result.outcome().name(), result.turns)}
            </span>
            <span class="daily__score">{format!("{} points", result.score)}</span>
        </li>
    }
}
