//! The calendar, and the daily results that this browser keeps for all its tabs.

use super::daily_results::{DailyResult, DailyResults};
use super::{address, link::Link};
use crate::storage::{Note, json};
use js_sys::Date;
use leptos::{ev, prelude::*};

const DAY_MS: f64 = 86_400_000.0;

/// Days since 1970, by UTC.
pub fn today() -> u32 {
    (Date::now() / DAY_MS) as u32
}

/// As `2027-01-31`.
pub fn date_of(day: u32) -> String {
    // Unlike `toISOString`, this doesn't throw on a day beyond the calendar.
    let date = Date::new(&(f64::from(day) * DAY_MS).into());
    let (year, month) = (date.get_utc_full_year(), date.get_utc_month() + 1);
    format!("{year}-{month:02}-{:02}", date.get_utc_date())
}

pub fn text_to_share(result: DailyResult, is_practice: bool) -> String {
    format!("{}\n{}", result.summary(&date_of(result.day), is_practice), address::of(&Link::Daily))
}

#[derive(Clone, Copy)]
pub struct DailyHistory(RwSignal<DailyResults>);

impl DailyHistory {
    /// Follows other tabs for the life of the page. It is empty until the reader has arrived, as
    /// that has before any daily dungeon is shown.
    pub(super) fn load() -> Self {
        let history = Self(RwSignal::default());
        window_event_listener(ev::storage, move |_| history.reload());
        history
    }

    pub fn with<T>(self, read: impl FnOnce(&DailyResults) -> T) -> T {
        self.0.with(read)
    }

    pub fn on(self, day: u32) -> Option<DailyResult> {
        self.0.read().on(day)
    }

    /// Does nothing if the day has its result already, or is older than all that a full history keeps.
    pub(super) fn record(self, result: DailyResult) {
        self.reload();
        let mut results = self.0.get_untracked();
        results.add(result);
        if self.0.read_untracked() == results {
            return;
        }
        let mut text = String::new();
        for result in results.newest_first() {
            text.extend(json::to_text(result).map(|line| line + "\n"));
        }
        if Note::DailyHistory.write(&text) {
            Note::FirstDailyHistory.clear();
        }
        self.0.set(results);
    }

    /// What is stored comes first. What is only in memory stays, for a browser that stores nothing.
    pub(super) fn reload(self) {
        let [current, first] = [Note::DailyHistory, Note::FirstDailyHistory]
            .map(|note| note.read().unwrap_or_default());
        // A line each, so that damage costs one day.
        let from_json = |line| serde_wasm_bindgen::from_value(json::parse(line).ok()?).ok();
        let current = current.lines().filter_map(from_json);
        let first = first.lines().filter_map(DailyResult::from_first_release);
        let in_memory = self.0.get_untracked();
        let mut results = DailyResults::default();
        for result in current.chain(first).chain(in_memory.newest_first().iter().copied()) {
            results.add(result);
        }
        if results != in_memory {
            self.0.set(results);
        }
    }
}
