//! The lines of a profile, and what they add up to.

use super::results::{DailyResult, ExpeditionResult};
use crate::content::ids::FeatId;
use crate::{Card, HeroId, Playthrough, Rank};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const SCORES_LISTED: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub(super) lines: BTreeMap<Subject, Line>,
}

/// What a line is about. The first line on a subject stays. They sort as they are listed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Day(Reverse<u32>),
    /// Without how it was lost, since the second release calls the same retreat a defeat.
    Expedition {
        score: Reverse<i32>,
        rank: u8,
        stops: u8,
        seed: String,
        party: Vec<HeroId>,
    },
    Lore(Lore),
    Unread(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Line {
    pub text: String,
    pub entry: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Entry {
    Daily(DailyResult),
    Expedition(ExpeditionResult),
    Lore(Lore),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Lore {
    Feat(FeatId),
    Met(Card),
}

impl Profile {
    /// Reads any release's lines. Nothing is refused.
    pub fn read(text: &str) -> Self {
        let mut profile = Self::default();
        for text in text.lines().filter(|text| !text.trim().is_empty()) {
            let line = Line { text: text.into(), entry: Entry::read(text) };
            profile.lines.entry(line.subject()).or_insert(line);
        }
        profile
    }

    pub fn text(&self) -> String {
        self.lines.values().flat_map(|line| [&line.text, "\n"]).collect()
    }

    /// Empty unless this is a daily dungeon or an Expedition that is over.
    pub fn earned_by(playthrough: &Playthrough) -> Self {
        let daily = || serde_json::to_string(&DailyResult::of(playthrough)?).ok();
        let expedition = || serde_json::to_string(&ExpeditionResult::of(playthrough)?).ok();
        Self::read(&daily().or_else(expedition).unwrap_or_default())
    }

    /// The same, with any Expedition that has no date ending on this day.
    #[must_use]
    pub fn dated(mut self, day: u32) -> Self {
        for line in self.lines.values_mut() {
            if let Some(Entry::Expedition(result @ ExpeditionResult { date: None, .. })) =
                &mut line.entry
            {
                result.date = Some(day);
                line.text = serde_json::to_string(result).unwrap_or_else(|_| line.text.clone());
            }
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Adds what is new, and replaces nothing: a day keeps the result that it has.
    pub fn merge(&mut self, other: &Self) {
        self.lines.extend(other.without(self).lines);
    }

    /// What merging this into `known` would add.
    #[must_use]
    pub fn without(&self, known: &Self) -> Self {
        let new = self.lines.iter().filter(|(subject, _)| !known.lines.contains_key(subject));
        Self { lines: new.map(|(subject, line)| (subject.clone(), line.clone())).collect() }
    }

    /// How many results it holds.
    pub fn results(&self) -> usize {
        self.dailies().count() + self.expeditions().count()
    }

    /// Newest first.
    pub fn dailies(&self) -> impl Iterator<Item = DailyResult> {
        self.entries().filter_map(|entry| match entry {
            Entry::Daily(result) => Some(*result),
            _ => None,
        })
    }

    pub fn daily(&self, day: u32) -> Option<DailyResult> {
        self.dailies().find(|result| result.day == day)
    }

    /// Days won in a row, up to today or, if today is still to play, yesterday.
    pub fn streak(&self, today: u32) -> usize {
        let days = (0..=today).rev().skip(usize::from(self.daily(today).is_none()));
        let results = self.dailies().skip_while(|result| result.day > today);
        days.zip(results).take_while(|(day, result)| result.day == *day && result.won).count()
    }

    /// The best scores, and then the win of the highest rank if it is not among them.
    pub fn best_expeditions(&self) -> Vec<&ExpeditionResult> {
        let mut best: Vec<_> = self.expeditions().take(SCORES_LISTED).collect();
        best.extend(self.best_win().filter(|win| !best.contains(win)));
        best
    }

    /// The highest that has been won.
    pub fn best_rank(&self) -> Option<Rank> {
        Rank::new(self.best_win()?.rank)
    }

    /// The highest that may be chosen: a win opens the next.
    pub fn open_rank(&self) -> Rank {
        self.best_rank().map_or_else(Rank::default, |best| best.next().unwrap_or(best))
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.lines.values().filter_map(|line| line.entry.as_ref())
    }

    /// The best score first.
    pub fn expeditions(&self) -> impl Iterator<Item = &ExpeditionResult> {
        self.entries().filter_map(|entry| match entry {
            Entry::Expedition(result) => Some(result),
            _ => None,
        })
    }

    fn best_win(&self) -> Option<&ExpeditionResult> {
        self.expeditions().filter(|result| result.won).min_by_key(|result| Reverse(result.rank))
    }
}

impl Line {
    fn subject(&self) -> Subject {
        match self.entry.clone() {
            Some(Entry::Daily(result)) => Subject::Day(Reverse(result.day)),
            Some(Entry::Expedition(ExpeditionResult {
                seed, party, rank, stops, score, ..
            })) => Subject::Expedition { score: Reverse(score), rank, stops, seed, party },
            Some(Entry::Lore(lore)) => Subject::Lore(lore),
            None => Subject::Unread(self.text.clone()),
        }
    }
}

impl Entry {
    fn read(line: &str) -> Option<Self> {
        if let Ok(lore) = serde_json::from_str(line) {
            return Some(Self::Lore(lore));
        }
        let has_rank = |result: &ExpeditionResult| Rank::new(result.rank).is_some();
        let expedition = || serde_json::from_str(line).ok().filter(has_rank).map(Self::Expedition);
        let daily = serde_json::from_str(line).ok().or_else(|| DailyResult::first_release(line));
        daily.map(Self::Daily).or_else(expedition)
    }
}
