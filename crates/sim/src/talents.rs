//! What each talent and relic does to the skilled bot's win rate, all measured from the same games.
//!
//! A seed is played twice, by one party with two random holdings that share no card. Least squares then finds the
//! effects that best explain the differences.

use crate::balance::mean;
use crate::growth::{Build, career};
use crate::play::{Bot, Player, derive_seed, even_party};
use crate::progress::Progress;
use anyhow::Result;
use emberdeep_rules::{
    AdventureId, Card, Difficulty, Edition, Game, HeroId, HeroRecord, Outcome, PowerId, Quest,
    Setup, TreasureId,
};
use rayon::prelude::*;
use std::collections::BTreeMap;

const PARTY_SIZE: usize = 3;
/// A talent is in each holding once in so many times.
const TALENT_ODDS: usize = 4;
/// Each is filled two times in three.
const RELIC_SLOTS: usize = 2;
/// Menace follows the results, to keep the win rate here: the middle of Hard's band.
const WIN_RATE: f64 = 0.6;
const FIRST_MENACE: f64 = 40.0;
const MENACE_STEP: f64 = 1.0;
const CAREERS: usize = 10;
/// Standard errors in a 95% interval.
const CONFIDENCE: f64 = 1.96;

#[derive(clap::Args)]
pub struct Options {
    /// Seeds to play twice, with different talents and relics.
    #[arg(long, default_value_t = 3500)]
    pairs: usize,
    /// Seeds to play twice in the last four adventures: with the bot's picks, and with none.
    #[arg(long, default_value_t = 400)]
    picking: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// One seed's two games.
struct Pair {
    holdings: [Vec<Card>; 2],
    wins: [f64; 2],
}

/// In points of win rate.
struct Effect {
    gain: f64,
    error: f64,
}

pub fn run(Options { pairs, picking, seed }: Options) -> Result<()> {
    if pairs > 0 {
        print(&play_pairs(pairs, seed)?);
    }
    if picking > 0 {
        let wins = play_picking(picking, !seed)?;
        let rate = |side: usize| 100.0 * mean(wins.iter().map(|it| it[side])).unwrap_or(0.0);
        let gain = rate(0) - rate(1);
        let spread = wins.iter().map(|[with, without]| (100.0 * (with - without) - gain).powi(2));
        let error = CONFIDENCE * (mean(spread).unwrap_or(0.0) / picking as f64).sqrt();
        println!(
            "picking: {:.0}% won against {:.0}% with no talent, {gain:+.1} ±{error:.1}",
            rate(0),
            rate(1)
        );
    }
    Ok(())
}

fn relics() -> Vec<TreasureId> {
    Edition::current().relics().collect()
}

fn print(pairs: &[Pair]) {
    let (edition, effects) = (Edition::current(), fit(pairs));
    let rate = mean(pairs.iter().flat_map(|pair| pair.wins)).unwrap_or(0.0);
    println!("{} pairs, {:.0}% won; errors are 95% intervals", pairs.len(), 100.0 * rate);
    let talents = |hero: HeroId| {
        let talent = |talent: PowerId| (Card::Power(talent), talent.worth(edition));
        (hero.name(), edition.talents_of(hero).into_iter().map(talent).collect::<Vec<_>>())
    };
    let relics =
        relics().into_iter().map(|relic| (Card::Treasure(relic), relic.worth(edition))).collect();
    for (group, cards) in HeroId::all().map(talents).chain([("Relics", relics)]) {
        let gains = cards.iter().filter_map(|(card, _)| Some(effects.get(card)?.gain));
        println!("{group}: {:+.1} on average", mean(gains).unwrap_or(0.0));
        for (card, worth) in cards {
            let name = card.name();
            match effects.get(&card) {
                Some(Effect { gain, error }) => {
                    println!("  {name:20} {gain:+5.1} ±{error:.1}  priced at {worth}");
                }
                None => println!("  {name:20} never held"),
            }
        }
    }
}

/// The first adventure is left out, since nobody holds a talent in it.
fn play_pairs(pairs: usize, seed: u64) -> Result<Vec<Pair>> {
    let adventures: Vec<AdventureId> = AdventureId::all().skip(1).collect();
    let progress = Progress::new("pairs", pairs);
    let play_adventure = |(place, &adventure): (usize, &AdventureId)| {
        let (mut played, mut menace) = (Vec::new(), FIRST_MENACE);
        for number in (place..pairs).step_by(adventures.len()) {
            let seed = derive_seed(seed, number);
            let heroes = even_party(PARTY_SIZE, number / adventures.len());
            let mut pair = Pair { holdings: Default::default(), wins: [0.0; 2] };
            for (side, party) in deal(&heroes, adventure, !seed)?.into_iter().enumerate() {
                pair.holdings[side] = party.iter().flat_map(holding).collect();
                let mut setup =
                    Setup::new(Quest::Adventure(adventure), Difficulty::Hard, seed, party);
                setup.script.menace = Some(menace as i8);
                pair.wins[side] = play(setup)?;
            }
            menace += MENACE_STEP * (pair.wins[0] + pair.wins[1] - 2.0 * WIN_RATE);
            played.push(pair);
            progress.tick();
        }
        Ok(played)
    };
    let played: Vec<Vec<Pair>> =
        adventures.par_iter().enumerate().map(play_adventure).collect::<Result<_>>()?;
    Ok(played.into_iter().flatten().collect())
}

/// Whether the party won with its talents, and whether without.
fn play_picking(pairs: usize, seed: u64) -> Result<Vec<[f64; 2]>> {
    let adventures: Vec<(usize, AdventureId)> = AdventureId::all().enumerate().collect();
    let late = &adventures[adventures.len() - 4..];
    let grow = |number| {
        career(&even_party(PARTY_SIZE, number), adventures.len() - 1, derive_seed(!seed, number))
    };
    let careers: Vec<_> =
        (0..CAREERS.min(pairs)).into_par_iter().map(grow).collect::<Result<_>>()?;
    let play_both = |number: usize| {
        let (place, adventure) = late[number / careers.len() % late.len()];
        let picked = &careers[number % careers.len()][place];
        let mut untaught = picked.clone();
        for hero in &mut untaught.heroes {
            *hero = stripped(hero, hero.talents().iter().copied().map(Card::Power));
        }
        let (quest, seed) = (Quest::Adventure(adventure), derive_seed(seed, number));
        let [with, without] = [picked, &untaught]
            .map(|party| play(party.setup(quest, Difficulty::Hard, Build::Mixed, seed)?));
        Ok([with?, without?])
    };
    (0..pairs).into_par_iter().map(play_both).collect()
}

/// 1 for a victory, and 0 for a defeat.
fn play(setup: Setup) -> Result<f64> {
    let (mut game, mut player) = (Game::new(setup)?, Player::new(Bot::Skilled, 0));
    while let Some(command) = player.choose(&game) {
        game.apply(command)?;
    }
    Ok(f64::from(game.view().outcome() == Some(Outcome::Victory)))
}

/// The hero's talents and relics.
pub fn holding(hero: &HeroRecord) -> Vec<Card> {
    let relics = hero.pack().iter().copied().filter(|card| card.is_relic()).map(Card::Treasure);
    hero.talents().iter().copied().map(Card::Power).chain(relics).collect()
}

fn stripped(hero: &HeroRecord, cards: impl IntoIterator<Item = Card>) -> HeroRecord {
    cards.into_iter().fold(hero.clone(), |hero, card| hero.without(card))
}

/// One party twice, with no talent or relic in common.
fn deal(heroes: &[HeroId], adventure: AdventureId, seed: u64) -> Result<[Vec<HeroRecord>; 2]> {
    let mut draws = (0..).map(|part| derive_seed(seed, part) as usize);
    let mut below = |bound: usize| draws.next().unwrap_or(0) % bound;
    let (mut parties, mut relics) = ([Vec::new(), Vec::new()], relics());
    for &id in heroes {
        let seasoned = HeroRecord::seasoned(id, adventure);
        let usual = HeroRecord::new(id).readied().to_vec();
        let bare = stripped(&seasoned, holding(&seasoned)).readying(usual)?;
        let (mut twins, mut talents) = ([bare.clone(), bare], seasoned.edition().talents_of(id));
        while !talents.is_empty() {
            let talent = talents.swap_remove(below(talents.len()));
            let learner = twins.get_mut(below(TALENT_ODDS));
            if let Some(hero) =
                learner.filter(|hero| hero.talents().len() < hero.edition().talents_held)
            {
                *hero = hero.learning(talent, None)?;
            }
        }
        for (mut hero, party) in twins.into_iter().zip(&mut parties) {
            for _ in 0..RELIC_SLOTS {
                if below(3) > 0 {
                    let relic = relics.swap_remove(below(relics.len()));
                    hero = hero.carrying(relic).unwrap_or(hero);
                }
            }
            party.push(hero);
        }
    }
    Ok(parties)
}

/// Least squares, a card at a time. Cards are dealt almost independently, so it settles in a few sweeps, and each
/// error needs no other card's.
fn fit(pairs: &[Pair]) -> BTreeMap<Card, Effect> {
    const SWEEPS: usize = 30;
    let mut sightings: BTreeMap<Card, Vec<(usize, f64)>> = BTreeMap::new();
    for (place, pair) in pairs.iter().enumerate() {
        for (holding, sign) in pair.holdings.iter().zip([1.0, -1.0]) {
            for &card in holding {
                sightings.entry(card).or_default().push((place, sign));
            }
        }
    }
    let mut unexplained: Vec<f64> =
        pairs.iter().map(|it| 100.0 * (it.wins[0] - it.wins[1])).collect();
    let mut gains = vec![0.0; sightings.len()];
    for _ in 0..SWEEPS {
        for (gain, seen) in gains.iter_mut().zip(sightings.values()) {
            let step =
                mean(seen.iter().map(|&(place, sign)| sign * unexplained[place])).unwrap_or(0.0);
            *gain += step;
            for &(place, sign) in seen {
                unexplained[place] -= sign * step;
            }
        }
    }
    let freedom = pairs.len().saturating_sub(gains.len()).max(1) as f64;
    let variance = unexplained.iter().map(|rest| rest * rest).sum::<f64>() / freedom;
    let effect = |((card, seen), gain): ((Card, Vec<_>), f64)| {
        (card, Effect { gain, error: CONFIDENCE * (variance / seen.len() as f64).sqrt() })
    };
    sightings.into_iter().zip(gains).map(effect).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dealt(number: usize) -> [Vec<HeroRecord>; 2] {
        let adventure = AdventureId::all().last().unwrap();
        deal(&even_party(PARTY_SIZE, number), adventure, number as u64).unwrap()
    }

    #[test]
    fn the_fit_finds_a_planted_effect_and_no_other() {
        let planted = Card::Treasure(relics()[0]);
        let pair = |number: usize| {
            let holdings =
                dealt(number).map(|party| party.iter().flat_map(holding).collect::<Vec<_>>());
            let win = |side: usize| {
                let chance = if holdings[side].contains(&planted) { 80 } else { 40 };
                f64::from(derive_seed(7, 2 * number + side) % 100 < chance)
            };
            Pair { wins: [win(0), win(1)], holdings }
        };
        let effects = fit(&(0..1500).map(pair).collect::<Vec<_>>());
        let miss =
            |card, effect: &Effect| (effect.gain - if card == planted { 40.0 } else { 0.0 }).abs();
        let outside = effects.iter().filter(|&(&card, it)| miss(card, it) > it.error).count();
        assert!(miss(planted, &effects[&planted]) < 10.0);
        assert!(
            (1..=12).contains(&outside),
            "{outside} of {} are outside their error",
            effects.len()
        );
    }

    #[test]
    fn two_holdings_share_no_card_and_ready_what_they_teach() {
        for parties in (0..100).map(dealt) {
            let [one, other] =
                parties.each_ref().map(|party| party.iter().flat_map(holding).collect::<Vec<_>>());
            assert!(one.iter().all(|card| !other.contains(card)));
            for hero in parties.iter().flatten() {
                let needed: Vec<_> =
                    hero.talents().iter().filter_map(|it| it.power(hero.edition())).collect();
                assert!(needed.len() > 4 || needed.iter().all(|it| hero.readied().contains(it)));
            }
        }
    }
}
