//! Win rates by adventure, difficulty, party size, bot and build.

use crate::careers::Careers;
use crate::filter::Filter;
use crate::growth::Build;
use crate::ledger::{Clerk, Figures, Ledger, median};
use crate::pace::{Pace, Stopwatch};
use crate::play::{Bot, Player, derive_seed};
use crate::progress::Progress;
use anyhow::{Result, ensure};
use emberdeep_rules::{AdventureId, Difficulty, Edition, Game, HeroId, Outcome, Quest, Tally};
use rayon::prelude::*;
use serde::Serialize;
use std::collections::BTreeMap;

/// Where `tune` starts, and the menace that it first adds for each whole of win rate over the target.
const FIRST_MENACE: f64 = 16.0;
const FIRST_STEP: f64 = 16.0;
/// Games between two steps of `tune`.
const BATCH: usize = 20;

#[derive(Clone, Copy, Serialize)]
pub struct Case {
    #[serde(skip)]
    pub place: usize,
    #[serde(skip)]
    pub edition: Edition,
    /// For a descent, the one whose look and goal it has.
    pub adventure: AdventureId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub descent: Option<u16>,
    pub difficulty: Difficulty,
    pub party_size: usize,
    pub bot: Bot,
    pub build: Build,
}

impl Case {
    pub fn quest(self) -> Quest {
        self.descent.map_or(Quest::Adventure(self.adventure), Quest::Descent)
    }
}

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    pub case: Case,
    pub games: usize,
    pub win_rate: f64,
    /// Over the games that each hero took part in.
    pub win_rate_by_hero: BTreeMap<HeroId, f64>,
    /// In hero turns.
    pub median_turns: u16,
    pub mean_treasures: f64,
    /// The share of heroes who are level 2 once this adventure has been won.
    pub level_2_after: f64,
    #[serde(flatten)]
    pub figures: Figures,
    /// This and the next are summed over the games.
    pub pace: Pace,
    #[serde(skip)]
    pub ledger: Ledger,
}

/// One game, played to its end.
struct Played {
    heroes: Vec<HeroId>,
    is_won: bool,
    tally: Tally,
    pace: Pace,
    ledger: Ledger,
}

impl Played {
    fn out(mut game: Game, mut player: Player) -> Result<Self> {
        let (mut stopwatch, mut clerk) = (Stopwatch::new(), Clerk::new(game.view()));
        while let Some(command) = player.choose(&game) {
            stopwatch.note_prompt(&game);
            let events = game.apply(command)?;
            stopwatch.note(&events);
            clerk.note(&events, game.view());
        }
        let view = game.view();
        Ok(Self {
            heroes: view.sheets().heroes().iter().map(|hero| hero.id).collect(),
            is_won: view.outcome() == Some(Outcome::Victory),
            tally: view.tally(),
            pace: stopwatch.pace,
            ledger: clerk.close(view),
        })
    }
}

impl Careers {
    /// Plays a row. Rows that differ only in difficulty, bot or build are dealt the same seeds.
    fn measure(&self, case: Case, games: usize, seed: u64, menace: Option<i8>) -> Result<Row> {
        let seed = derive_seed(seed, 10 * (case.place + 1) + case.party_size);
        let play = |number: usize| {
            let (party, dice) = (self.party(number, case.place), derive_seed(seed, number));
            let mut setup = party.setup(case.quest(), case.difficulty, case.build, dice)?;
            setup.script.menace = menace;
            let game = Game::new(setup.in_edition(case.edition))?;
            Played::out(game, Player::new(case.bot, derive_seed(!seed, number)))
        };
        let played: Vec<_> = (0..games).into_par_iter().map(play).collect::<Result<_>>()?;

        let win_rate_of = |hero: HeroId| {
            let own = played.iter().filter(|game| game.heroes.contains(&hero));
            Some((hero, mean(own.map(|game| game.is_won.into()))?))
        };
        let veterans = self.parties(case.place + 1).flat_map(|party| &party.heroes);
        let ledger = Ledger::sum(played.iter().map(|game| &game.ledger));
        Ok(Row {
            case,
            games,
            win_rate: mean(played.iter().map(|game| game.is_won.into())).unwrap_or(0.0),
            win_rate_by_hero: HeroId::all().filter_map(win_rate_of).collect(),
            median_turns: median(played.iter().map(|game| game.tally.turns)).unwrap_or(0),
            mean_treasures: mean(played.iter().map(|it| it.tally.treasures.into())).unwrap_or(0.0),
            level_2_after: mean(veterans.map(|hero| f64::from(hero.level() == 2))).unwrap_or(0.0),
            figures: ledger.figures(),
            pace: played.iter().map(|game| &game.pace).sum(),
            ledger,
        })
    }

    /// Steps towards the target after each batch, ever more gently, so that most games are played near the answer.
    fn menace_for(&self, case: Case, target: f64, games: usize, seed: u64) -> Result<i8> {
        let mut menace = FIRST_MENACE;
        for batch in 0..games.div_ceil(BATCH) {
            let (seed, tried) = (derive_seed(seed, batch), Some(menace.round() as i8));
            let win_rate = self.measure(case, BATCH, seed, tried)?.win_rate;
            menace += FIRST_STEP * (win_rate - target) / (1.0 + batch as f64 / 2.0);
        }
        Ok(menace.round() as i8)
    }
}

pub fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

pub fn run(filter: &Filter, games: usize, seed: u64) -> Result<Vec<Row>> {
    let mut cases = Vec::new();
    for (place, quest) in filter.quests() {
        for difficulty in filter.difficulties() {
            for party_size in filter.party_sizes() {
                for bot in filter.bots_or(&[Bot::Skilled, Bot::Random]) {
                    cases.extend(filter.build.iter().map(|&build| Case {
                        place,
                        edition: filter.edition.unwrap_or(Edition::current()),
                        adventure: quest.adventure(),
                        descent: if let Quest::Descent(depth) = quest { Some(depth) } else { None },
                        difficulty,
                        party_size,
                        bot,
                        build,
                    }));
                }
            }
        }
    }
    let mut careers = BTreeMap::new();
    for size in filter.party_sizes() {
        careers.insert(size, Careers::new(filter, size, games, seed)?);
    }
    let progress = Progress::new("rows", cases.len());
    cases
        .into_iter()
        .map(|case| {
            careers[&case.party_size].measure(case, games, seed, None).inspect(|_| progress.tick())
        })
        .collect()
}

/// For each adventure, the menace at which a bot wins nearest to `target` on Normal, by party size.
pub fn tune(filter: &Filter, games: usize, seed: u64, target: f64) -> Result<()> {
    ensure!(filter.descent.is_empty(), "a descent has no menace of its own to tune");
    let careers: Vec<_> = filter
        .party_sizes()
        .into_iter()
        .map(|size| Ok((size, Careers::new(filter, size, games, seed)?)))
        .collect::<Result<_>>()?;
    for (place, adventure) in filter.adventures() {
        let mut found = Vec::new();
        for (party_size, careers) in &careers {
            let case = Case {
                place,
                edition: filter.edition.unwrap_or(Edition::current()),
                adventure,
                descent: None,
                difficulty: Difficulty::Normal,
                party_size: *party_size,
                bot: filter.bots_or(&[Bot::Careful])[0],
                build: Build::Mixed,
            };
            found.push(careers.menace_for(case, target, games, seed)?);
        }
        println!("{} {found:?}", adventure.key());
    }
    Ok(())
}
