//! Win rates by adventure, difficulty, party size, bot and build.

use crate::filter::Filter;
use crate::growth::{Build, Origin, Party, career, seeded_career};
use crate::pace::Pace;
use crate::play::{Bot, Player, derive_seed};
use crate::progress::Progress;
use anyhow::Result;
use emberdeep_rules::{AdventureId, Difficulty, Edition, Game, HeroId, Outcome, Quest};
use rayon::prelude::*;
use serde::Serialize;
use std::collections::BTreeMap;

/// Seeded parties of one size. So many use every hero, and every place in the order, equally.
const SEEDED_PARTIES: usize = 100;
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
    pub adventure: AdventureId,
    pub difficulty: Difficulty,
    pub party_size: usize,
    pub bot: Bot,
    pub build: Build,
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
    /// Summed over the games.
    pub pace: Pace,
}

/// The parties of one size, before each adventure and after the last.
pub struct Careers(Vec<Vec<Party>>);

impl Careers {
    pub fn grow(filter: &Filter, size: usize, games: usize, seed: u64) -> Result<Self> {
        if filter.parties == Origin::Seeded {
            let careers = (0..SEEDED_PARTIES).map(|number| {
                seeded_career(&filter.party(size, number), derive_seed(seed, number))
            });
            return Ok(Self(careers.collect()));
        }
        let quests = filter.adventures().last().map_or(0, |&(place, _)| place + 1);
        let seed = derive_seed(seed, size);
        let careers = (0..games.min(filter.careers.get()))
            .into_par_iter()
            .map(|number| career(&filter.party(size, number), quests, derive_seed(seed, number)));
        careers.collect::<Result<_>>().map(Self)
    }

    /// Plays a row. Rows that differ only in difficulty, bot or build are dealt the same seeds.
    pub fn measure(&self, case: Case, games: usize, seed: u64, menace: Option<i8>) -> Result<Row> {
        let seed = derive_seed(seed, 10 * (case.place + 1) + case.party_size);
        let play = |number: usize| {
            let party = &self.0[number % self.0.len()][case.place];
            let mut setup = party.setup(
                Quest::Adventure(case.adventure),
                case.difficulty,
                case.build,
                derive_seed(seed, number),
            )?;
            setup.script.menace = menace;
            let mut game = Game::new(setup.in_edition(case.edition))?;
            let pace = Pace::of(&mut game, &mut Player::new(case.bot, derive_seed(!seed, number)))?;
            Ok((party, game.view().outcome() == Some(Outcome::Victory), pace, game.view().tally()))
        };
        let results: Vec<_> = (0..games).into_par_iter().map(play).collect::<Result<_>>()?;

        let mut turns: Vec<u16> = results.iter().map(|(.., tally)| tally.turns).collect();
        turns.sort_unstable();
        let win_rate_of = |hero: HeroId| {
            let played = results
                .iter()
                .filter(|(party, ..)| party.heroes.iter().any(|member| member.id() == hero));
            Some((hero, mean(played.map(|&(_, won, ..)| f64::from(won)))?))
        };
        let veterans = self.0.iter().flat_map(|career| &career[case.place + 1].heroes);
        Ok(Row {
            case,
            games,
            win_rate: mean(results.iter().map(|&(_, won, ..)| f64::from(won))).unwrap_or(0.0),
            win_rate_by_hero: HeroId::all().filter_map(win_rate_of).collect(),
            median_turns: turns[turns.len() / 2],
            mean_treasures: mean(results.iter().map(|(.., tally)| f64::from(tally.treasures)))
                .unwrap_or(0.0),
            level_2_after: mean(veterans.map(|hero| f64::from(hero.level() == 2))).unwrap_or(0.0),
            pace: results.iter().map(|(_, _, pace, _)| pace).sum(),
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
    for (place, adventure) in filter.adventures() {
        for difficulty in filter.difficulties() {
            for party_size in filter.party_sizes() {
                for bot in filter.bots_or(&[Bot::Skilled, Bot::Random]) {
                    cases.extend(filter.build.iter().map(|&build| Case {
                        place,
                        edition: filter.edition.unwrap_or(Edition::current()),
                        adventure,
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
        eprintln!("growing parties of {size}");
        careers.insert(size, Careers::grow(filter, size, games, seed)?);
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
    let careers: Vec<_> = filter
        .party_sizes()
        .into_iter()
        .map(|size| Ok((size, Careers::grow(filter, size, games, seed)?)))
        .collect::<Result<_>>()?;
    for (place, adventure) in filter.adventures() {
        let mut found = Vec::new();
        for (party_size, careers) in &careers {
            let case = Case {
                place,
                edition: filter.edition.unwrap_or(Edition::current()),
                adventure,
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
