//! What a player has earned outside any one game: the daily history, the Expedition's record, feats and the codex.
//!
//! A profile is lines of text, one to a result, and only grows. Damage costs one line, two profiles merge in either
//! order, and a line that this release cannot read is kept as it is, for one that can.

mod lore;
mod unlocks;

pub use unlocks::Unlock;

use crate::{BoonId, Card, Pool, TreasureKind};
use crate::{Edition, HeroId, Outcome, Playthrough, Rank, SeededRun};
use lore::Lore;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const SCORES_LISTED: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    lines: BTreeMap<Subject, Line>,
}

/// What a line is about. The first line on a subject stays. They sort as they are listed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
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
struct Line {
    text: String,
    entry: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
enum Entry {
    Daily(DailyResult),
    Expedition(ExpeditionResult),
    Lore(Lore),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// Days since 1970, by UTC.
    pub day: u32,
    won: bool,
    #[serde(default)]
    retreated: bool,
    pub score: i32,
    pub turns: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExpeditionResult {
    pub seed: String,
    pub party: Vec<HeroId>,
    pub rank: u8,
    won: bool,
    #[serde(default)]
    retreated: bool,
    /// Those that the party came through.
    pub stops: u8,
    /// Left out for the second edition, whose release wrote none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edition: Option<u32>,
    pub score: i32,
    /// The UTC day that it ended on. The second release wrote neither this nor what follows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<u32>,
    #[serde(default, skip_serializing_if = "Pool::is_empty")]
    pool: Pool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit: Option<BoonId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boon: Option<BoonId>,
    /// Each hero's talents and gear at the end, in turn order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub builds: Vec<Vec<Card>>,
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

    fn entries(&self) -> impl Iterator<Item = &Entry> {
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

fn outcome(won: bool, retreated: bool) -> Outcome {
    match (won, retreated) {
        (true, _) => Outcome::Victory,
        (_, true) => Outcome::Retreat,
        _ => Outcome::Defeat,
    }
}

impl DailyResult {
    /// `None` unless this is a daily dungeon that is over.
    pub fn of(playthrough: &Playthrough) -> Option<Self> {
        let (day, view) = (playthrough.day()?, playthrough.game()?.view());
        let outcome = view.outcome()?;
        let (won, retreated) = (outcome.is_victory(), outcome == Outcome::Retreat);
        Some(Self { day, won, retreated, score: view.score(), turns: view.tally().turns })
    }

    /// The day, 1 for a victory, the score and the turns.
    fn first_release(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        Some(Self {
            day: fields.next()?.parse().ok()?,
            won: fields.next()? == "1",
            retreated: false,
            score: fields.next()?.parse().ok()?,
            turns: fields.next()?.parse().ok()?,
        })
    }

    pub fn outcome(self) -> Outcome {
        outcome(self.won, self.retreated)
    }

    /// Whether this is how that game ended. Earlier releases recorded a retreat as a defeat.
    pub fn is_of(self, playthrough: &Playthrough) -> bool {
        Self::of(playthrough).is_some_and(|it| Self { retreated: self.retreated, ..it } == self)
    }

    /// Two lines to paste into a chat.
    pub fn summary(self, date: &str, is_practice: bool) -> String {
        let Self { day, score, turns, .. } = self;
        format!(
            "Emberdeep daily {date}{}: {}\n{} in {turns} turn{}, score {score}",
            if is_practice { " (practice)" } else { "" },
            SeededRun::daily(day).adventure().name(),
            self.outcome().name(),
            if turns == 1 { "" } else { "s" },
        )
    }
}

impl ExpeditionResult {
    /// `None` unless this is an Expedition that is over.
    pub fn of(playthrough: &Playthrough) -> Option<Self> {
        let expedition = playthrough.expedition()?;
        let outcome = expedition.outcome()?;
        let build = |&hero: &HeroId| {
            let record = playthrough.hero(hero);
            let gear = record.pack().iter().filter(|card| card.kind() != TreasureKind::Consumable);
            record
                .talents()
                .iter()
                .copied()
                .map(Card::Power)
                .chain(gear.copied().map(Card::Treasure))
                .collect()
        };
        Some(Self {
            seed: expedition.challenge().seed().to_owned(),
            party: playthrough.party().to_vec(),
            rank: expedition.rank().number(),
            won: outcome.is_victory(),
            retreated: outcome == Outcome::Retreat,
            stops: expedition.stops_cleared() as u8,
            edition: Some(expedition.edition().number())
                .filter(|&it| it != Edition::SECOND.number()),
            score: expedition.score(),
            date: None,
            pool: expedition.challenge().pool(),
            kit: expedition.challenge().kit(),
            boon: expedition.boon(),
            builds: playthrough.party().iter().map(build).collect(),
        })
    }

    /// The same Expedition from its start, by the rules and with the unlocks that it had.
    pub fn run(&self) -> Option<SeededRun> {
        let edition = self.edition.map_or(Some(Edition::SECOND), Edition::from_number)?;
        let run =
            SeededRun::expedition(edition, &self.seed, &self.party, Rank::new(self.rank)?).ok()?;
        run.drawing_on(self.pool, self.kit).ok()
    }

    /// Whatever their dates.
    pub fn is_same_run(&self, other: &Self) -> bool {
        *self == Self { date: self.date, ..other.clone() }
    }

    /// The villains that it beat.
    fn acts_won(&self) -> usize {
        let edition = self.edition.and_then(Edition::from_number).unwrap_or(Edition::SECOND);
        usize::from(self.stops) / edition.stops_in_an_act()
    }

    pub fn outcome(&self) -> Outcome {
        outcome(self.won, self.retreated)
    }

    pub fn verdict(&self) -> String {
        let act = self.acts_won() + 1;
        match self.outcome() {
            Outcome::Victory => "Victory".to_owned(),
            Outcome::Defeat => format!("Fell in act {act}"),
            Outcome::Retreat => format!("Retreated in act {act}"),
        }
    }

    /// Two lines to paste into a chat.
    pub fn summary(&self) -> String {
        let party: Vec<&str> = self.party.iter().map(|hero| hero.name()).collect();
        let (rank, party, verdict) = (self.rank, party.join(", "), self.verdict());
        format!("Emberdeep Expedition, rank {rank}: {party}\n{verdict}, score {}", self.score)
    }
}
