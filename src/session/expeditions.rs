//! The best Expeditions that this browser has seen, and the ranks that they have opened.

use crate::storage::{Note, json};
use emberdeep_rules::{Campaign, HeroId, Outcome, Rank, STEPS_IN_AN_ACT};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;

const SCORES_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExpeditionResult {
    pub seed: String,
    pub party: Vec<HeroId>,
    pub rank: u8,
    pub won: bool,
    /// Those that the party came through.
    pub stops: u8,
    pub score: i32,
}

impl ExpeditionResult {
    /// `None` unless this is an Expedition that is over.
    pub fn of(campaign: &Campaign) -> Option<Self> {
        let expedition = campaign.expedition()?;
        Some(Self {
            won: expedition.outcome()? == Outcome::Victory,
            seed: expedition.challenge().seed().to_owned(),
            party: campaign.party().to_vec(),
            rank: expedition.rank().number(),
            stops: expedition.stops_cleared() as u8,
            score: expedition.score(),
        })
    }

    pub fn verdict(&self) -> String {
        let act = usize::from(self.stops) / STEPS_IN_AN_ACT + 1;
        if self.won { "Victory".to_owned() } else { format!("Fell in act {act}") }
    }

    /// Two lines to paste into a chat.
    pub fn summary(&self) -> String {
        let party: Vec<&str> = self.party.iter().map(|hero| hero.name()).collect();
        let (rank, party, verdict) = (self.rank, party.join(", "), self.verdict());
        format!("Emberdeep Expedition, rank {rank}: {party}\n{verdict}, score {}", self.score)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Record {
    best_first: Vec<ExpeditionResult>,
}

impl Record {
    pub fn best_first(&self) -> &[ExpeditionResult] {
        &self.best_first
    }

    /// The highest that has been won.
    pub fn best_rank(&self) -> Option<Rank> {
        Rank::new(self.best_win()?.rank)
    }

    /// The highest that may be chosen.
    pub fn open_rank(&self) -> Rank {
        self.best_rank().map_or_else(Rank::default, |best| best.next().unwrap_or(best))
    }

    fn best_win(&self) -> Option<&ExpeditionResult> {
        self.best_first.iter().rev().filter(|result| result.won).max_by_key(|result| result.rank)
    }

    /// Keeps the best scores, and the win of the highest rank whatever its score.
    fn add(&mut self, result: ExpeditionResult) {
        if self.best_first.contains(&result) || Rank::new(result.rank).is_none() {
            return;
        }
        let place = self.best_first.partition_point(|other| other.score >= result.score);
        self.best_first.insert(place, result);
        let best_win = self.best_win().cloned();
        self.best_first.truncate(SCORES_KEPT);
        let dropped = best_win.filter(|win| !self.best_first.contains(win));
        self.best_first.extend(dropped);
    }
}

thread_local! {
    /// For a browser that stores nothing.
    static IN_MEMORY: RefCell<Record> = RefCell::default();
}

/// The record as every tab has left it, with this result in it. Entering one twice does nothing.
pub fn record(result: Option<ExpeditionResult>) -> Record {
    let stored = Note::Expeditions.read().unwrap_or_default();
    // A line each, so that damage costs one result.
    let from_json = |line| serde_wasm_bindgen::from_value(json::parse(line).ok()?).ok();
    let mut record = Record::default();
    let in_memory = IN_MEMORY.take().best_first;
    for result in stored.lines().filter_map(from_json).chain(in_memory).chain(result) {
        record.add(result);
    }
    let lines = record.best_first.iter().filter_map(|result| Some(json::to_text(result)? + "\n"));
    let text: String = lines.collect();
    if text != stored {
        Note::Expeditions.write(&text);
    }
    IN_MEMORY.set(record.clone());
    record
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(rank: u8, won: bool, score: i32) -> ExpeditionResult {
        let party = HeroId::all().take(2).collect();
        ExpeditionResult {
            seed: "fox".into(),
            party,
            rank,
            won,
            stops: if won { 15 } else { 7 },
            score,
        }
    }

    fn record_of(results: impl IntoIterator<Item = ExpeditionResult>) -> Record {
        let mut record = Record::default();
        results.into_iter().for_each(|result| record.add(result));
        record
    }

    #[test]
    fn only_a_win_opens_the_next_rank_and_the_last_opens_none() {
        let open = |results: &[(u8, bool)]| {
            record_of(results.iter().map(|&(rank, won)| result(rank, won, 100)))
                .open_rank()
                .number()
        };
        assert_eq!([open(&[]), open(&[(0, false)]), open(&[(0, true), (1, false)])], [0, 0, 1]);
        assert_eq!(
            [open(&[(3, true), (0, true)]), open(&[(10, true)]), open(&[(11, true)])],
            [4, 10, 0]
        );
    }

    #[test]
    fn better_scores_never_push_out_the_highest_win() {
        let record = record_of(
            [result(4, true, 5)].into_iter().chain((10..40).map(|score| result(0, true, score))),
        );
        let scores: Vec<i32> = record.best_first().iter().map(|result| result.score).collect();
        assert_eq!(scores, [39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 5]);
        assert_eq!(record.open_rank().number(), 5);
    }

    #[test]
    fn a_result_that_is_shown_twice_is_kept_once() {
        assert_eq!(record_of([result(0, false, 9), result(0, false, 9)]).best_first().len(), 1);
    }

    #[test]
    fn the_stored_form_and_the_summary_are_stable() {
        let stored =
            r#"{"seed":"fox","party":["quinn","vistra"],"rank":2,"won":false,"stops":7,"score":9}"#;
        assert_eq!(serde_json::from_str::<ExpeditionResult>(stored).unwrap(), result(2, false, 9));
        assert_eq!(
            result(2, false, 9).summary(),
            "Emberdeep Expedition, rank 2: Quinn, Vistra\nFell in act 2, score 9"
        );
    }
}
