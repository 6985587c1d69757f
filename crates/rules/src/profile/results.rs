//! How a daily dungeon or an Expedition ended.

use crate::{
    BoonId, Card, Edition, HeroId, Outcome, Playthrough, Pool, Rank, SeededRun, TreasureKind,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// Days since 1970, by UTC.
    pub day: u32,
    pub(super) won: bool,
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
    pub(super) won: bool,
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
    pub(super) fn first_release(line: &str) -> Option<Self> {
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
            seed: expedition.seeded().seed().to_owned(),
            party: playthrough.party().to_vec(),
            rank: expedition.rank().number(),
            won: outcome.is_victory(),
            retreated: outcome == Outcome::Retreat,
            stops: expedition.stops_cleared() as u8,
            edition: Some(expedition.edition().number())
                .filter(|&it| it != Edition::SECOND.number()),
            score: expedition.score(),
            date: None,
            pool: expedition.seeded().pool(),
            kit: expedition.seeded().kit(),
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
    pub(super) fn acts_won(&self) -> usize {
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
