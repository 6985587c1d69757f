//! The first result of each daily dungeon, as plain data.

use emberdeep_rules::{Campaign, Challenge, Mode, Outcome};
use serde::{Deserialize, Serialize};

const DAYS_KEPT: usize = 366;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// Days since 1970, by UTC.
    pub day: u32,
    pub won: bool,
    pub score: i32,
    pub turns: u16,
}

/// The day of a daily dungeon. `None` for any other game.
pub fn day_of(campaign: &Campaign) -> Option<u32> {
    let Mode::Challenge(challenge) = campaign.mode() else { return None };
    challenge.day()
}

impl DailyResult {
    /// `None` unless this is a daily dungeon that is over.
    pub fn of(campaign: &Campaign) -> Option<Self> {
        let view = campaign.game()?.view();
        let won = view.outcome()? == Outcome::Victory;
        Some(Self { day: day_of(campaign)?, won, score: view.score(), turns: view.tally().turns })
    }

    /// The first release kept a line a day: the day, 1 for a victory, the score and the turns.
    pub fn from_first_release(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        Some(Self {
            day: fields.next()?.parse().ok()?,
            won: fields.next()? == "1",
            score: fields.next()?.parse().ok()?,
            turns: fields.next()?.parse().ok()?,
        })
    }

    pub fn verdict(self) -> &'static str {
        if self.won { "Victory" } else { "Defeat" }
    }

    /// Two lines to paste into a chat.
    pub fn summary(self, date: &str, is_practice: bool) -> String {
        let Self { day, score, turns, .. } = self;
        format!(
            "Emberdeep daily {date}{}: {}\n{} in {turns} turn{}, score {score}",
            if is_practice { " (practice)" } else { "" },
            Challenge::daily(day).adventure().name(),
            self.verdict(),
            if turns == 1 { "" } else { "s" },
        )
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct DailyResults {
    newest_first: Vec<DailyResult>,
}

impl DailyResults {
    /// Keeps it only if its day has no result yet.
    pub fn add(&mut self, result: DailyResult) {
        let results = &mut self.newest_first;
        if let Err(place) = results.binary_search_by(|other| result.day.cmp(&other.day)) {
            results.insert(place, result);
            results.truncate(DAYS_KEPT);
        }
    }

    pub fn newest_first(&self) -> &[DailyResult] {
        &self.newest_first
    }

    pub fn on(&self, day: u32) -> Option<DailyResult> {
        self.newest_first.iter().find(|result| result.day == day).copied()
    }

    /// Days won in a row, up to today or, if today is still to play, yesterday.
    pub fn streak(&self, today: u32) -> usize {
        let has_played_today = self.on(today).is_some();
        let days = (0..=today).rev().skip(usize::from(!has_played_today));
        days.take_while(|&day| self.on(day).is_some_and(|result| result.won)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(day: u32, won: bool) -> DailyResult {
        DailyResult { day, won, score: 100, turns: 20 }
    }

    fn results(played: impl IntoIterator<Item = DailyResult>) -> DailyResults {
        let mut results = DailyResults::default();
        for result in played {
            results.add(result);
        }
        results
    }

    #[test]
    fn only_the_first_try_of_a_day_is_kept() {
        let kept = results([result(5, false), result(7, true), result(5, true), result(6, true)]);
        assert_eq!(kept.newest_first(), [result(7, true), result(6, true), result(5, false)]);
    }

    #[test]
    fn a_full_history_drops_its_oldest_day() {
        let kept = results((1..=367).map(|day| result(day, true)));
        assert_eq!([1, 2, 367].map(|day| kept.on(day).is_some()), [false, true, true]);
    }

    #[test]
    fn a_streak_ends_at_a_defeat_or_a_missed_day() {
        let kept = results([result(7, true), result(6, true), result(5, false), result(4, true)]);
        assert_eq!([5, 7, 8, 9].map(|today| kept.streak(today)), [0, 2, 2, 0]);
    }

    #[test]
    fn a_result_from_a_clock_set_ahead_breaks_no_streak() {
        assert_eq!(results([result(900, false), result(7, true), result(6, true)]).streak(7), 2);
    }

    #[test]
    fn the_first_releases_lines_are_read_and_damaged_ones_skipped() {
        let stored = "20881 1 1240 31\n\n7 1\n-7 1 100 20\nx 1 100 20\n20880 0 -5 1\n";
        let read = results(stored.lines().filter_map(DailyResult::from_first_release));
        let expected = [
            DailyResult { day: 20881, won: true, score: 1240, turns: 31 },
            DailyResult { day: 20880, won: false, score: -5, turns: 1 },
        ];
        assert_eq!(read.newest_first(), expected);
    }

    #[test]
    fn the_stored_form_is_stable() {
        let stored = r#"{"day":7,"won":true,"score":100,"turns":20}"#;
        assert_eq!(serde_json::to_string(&result(7, true)).unwrap(), stored);
        assert_eq!(serde_json::from_str::<DailyResult>(stored).unwrap(), result(7, true));
    }

    #[test]
    fn a_summary_owns_up_to_practice() {
        let [counted, practice] = [false, true].map(|it| result(0, true).summary("1970-01-01", it));
        let name = Challenge::daily(0).adventure().name();
        assert_eq!(
            counted,
            format!("Emberdeep daily 1970-01-01: {name}\nVictory in 20 turns, score 100")
        );
        assert_eq!(practice, counted.replace("01:", "01 (practice):"));
    }
}
