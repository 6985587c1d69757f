//! The first result of each daily dungeon played in this browser.

use super::link;
use crate::storage::Note;
use emberdeep_rules::{Campaign, Challenge, Mode, Outcome};
use js_sys::Date;
use leptos::prelude::*;

const DAY_MS: f64 = 86_400_000.0;
const DAYS_KEPT: usize = 366;

/// Days since 1970, by UTC.
pub fn today() -> u32 {
    (Date::now() / DAY_MS) as u32
}

/// As `2027-01-31`.
pub fn date_of(day: u32) -> String {
    // Unlike `toISOString`, this doesn't throw on a day beyond the calendar.
    let date = Date::new(&(f64::from(day) * DAY_MS).into());
    format!(
        "{}-{:02}-{:02}",
        date.get_utc_full_year(),
        date.get_utc_month() + 1,
        date.get_utc_date()
    )
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DailyResult {
    pub day: u32,
    pub won: bool,
    pub score: i64,
    pub turns: i64,
}

impl DailyResult {
    pub fn verdict(self) -> &'static str {
        if self.won { "Victory" } else { "Defeat" }
    }

    fn of(campaign: &Campaign) -> Option<Self> {
        let Mode::Challenge(challenge) = campaign.mode() else { return None };
        let view = campaign.game()?.view();
        let won = view.outcome()? == Outcome::Victory;
        Some(Self {
            day: challenge.day()?,
            won,
            score: view.score().into(),
            turns: view.tally().turns.into(),
        })
    }

    fn to_line(self) -> String {
        format!("{} {} {} {}\n", self.day, i64::from(self.won), self.score, self.turns)
    }

    fn from_line(line: &str) -> Option<Self> {
        let mut numbers = line.split(' ').map(|number| number.parse::<i64>().ok());
        let mut next = || numbers.next().flatten();
        Some(Self {
            day: next()?.try_into().ok()?,
            won: next()? == 1,
            score: next()?,
            turns: next()?,
        })
    }
}

/// Newest first.
#[derive(Clone, Copy)]
pub struct DailyHistory(RwSignal<Vec<DailyResult>>);

pub fn use_daily_history() -> DailyHistory {
    expect_context()
}

impl DailyHistory {
    /// Records each daily dungeon that ends in `campaign` from now on.
    pub fn provide(campaign: ReadSignal<Option<Campaign>>) {
        let history = Self(RwSignal::new(Vec::new()));
        history.reload();
        provide_context(history);
        Effect::new(move || {
            if let Some(result) = campaign.read().as_ref().and_then(DailyResult::of) {
                // Another tab may have finished a day since this one looked.
                history.reload();
                history.0.update(|results| insert_first_try(results, result));
                Note::DailyHistory.write(
                    &history
                        .0
                        .get_untracked()
                        .into_iter()
                        .map(DailyResult::to_line)
                        .collect::<String>(),
                );
            }
        });
    }

    pub fn results(self) -> Vec<DailyResult> {
        self.0.get()
    }

    pub fn result(self, day: u32) -> Option<DailyResult> {
        self.0.read().iter().find(|result| result.day == day).copied()
    }

    /// Days won in a row, up to today or, if today is still to play, yesterday.
    pub fn streak(self) -> usize {
        streak(&self.0.read(), today())
    }

    pub fn text_to_share(self, day: u32) -> Result<String, String> {
        let result = self.result(day).ok_or("Finish this dungeon first.")?;
        let DailyResult { score, turns, .. } = result;
        Ok(format!(
            "Emberdeep daily {}: {}\n{} in {turns} turn{}, score {score}\n{}",
            date_of(day),
            Challenge::daily(day).adventure().name(),
            result.verdict(),
            if turns == 1 { "" } else { "s" },
            link::to_daily(),
        ))
    }

    fn reload(self) {
        let text = Note::DailyHistory.read().unwrap_or_default();
        let mut results = self.0.write();
        text.lines()
            .filter_map(DailyResult::from_line)
            .for_each(|result| insert_first_try(&mut results, result));
    }
}

fn insert_first_try(results: &mut Vec<DailyResult>, result: DailyResult) {
    if let Err(place) = results.binary_search_by(|other| result.day.cmp(&other.day)) {
        results.insert(place, result);
        results.truncate(DAYS_KEPT);
    }
}

fn streak(results: &[DailyResult], today: u32) -> usize {
    let played_today = results.first().is_some_and(|latest| latest.day == today);
    let days = (0..today + u32::from(played_today)).rev();
    results.iter().zip(days).take_while(|(result, day)| result.day == *day && result.won).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(day: u32, won: bool) -> DailyResult {
        DailyResult { day, won, score: 100, turns: 20 }
    }

    #[test]
    fn only_the_first_try_of_a_day_is_kept() {
        let mut results = Vec::new();
        for played in [result(5, false), result(7, true), result(5, true), result(6, true)] {
            insert_first_try(&mut results, played);
        }
        assert!(results == [result(7, true), result(6, true), result(5, false)]);
    }

    #[test]
    fn a_streak_ends_at_a_defeat_or_a_missed_day() {
        let results = [result(7, true), result(6, true), result(5, false), result(4, true)];
        assert_eq!([7, 8, 9].map(|today| streak(&results, today)), [2, 2, 0]);
    }

    #[test]
    fn a_damaged_line_is_skipped() {
        assert!(
            DailyResult::from_line(result(7, true).to_line().trim_end()) == Some(result(7, true))
        );
        assert!(["", "7 1", "-7 1 100 20", "x 1 100 20"].map(DailyResult::from_line) == [None; 4]);
    }
}
