//! Many games of every kind, with the invariants checked after each command.

use crate::coverage::Coverage;
use crate::expedition;
use crate::filter::Filter;
use crate::growth::Build;
use crate::play::{Bot, Player, derive_seed};
use crate::progress::Progress;
use crate::study_soak;
use anyhow::{Context, Result, bail, ensure};
use emberdeep_rules::{
    AdventureId, Attribute, BoonId, Card, Edition, Event, Game, HeroRecord, Outcome, Playthrough,
    Purchase, Quest, Setup, Square, TreasureId, View,
};
use rayon::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

/// No game lasts this long: the dark sees to that.
const MAX_COMMANDS: usize = 20_000;
/// With at least this many unfiltered games, content that never took effect is a failure.
const GAMES_FOR_COVERAGE: usize = 10_000;
/// An unfiltered soak adds a whole campaign for every so many games.
const GAMES_PER_CAMPAIGN: usize = 150;
/// And a whole Expedition.
const GAMES_PER_EXPEDITION: usize = 100;

/// Random play is quick and tries everything, but only the others get far.
const BOTS: [Bot; 20] = {
    let mut bots = [Bot::Random; 20];
    (bots[0], bots[5], bots[10], bots[15]) =
        (Bot::Skilled, Bot::Careful, Bot::Slugger, Bot::Careful);
    bots
};

/// Everything that decides one game.
#[derive(Serialize, Deserialize)]
struct Trial {
    #[serde(serialize_with = "write_setup", deserialize_with = "read_setup")]
    setup: Setup,
    bot: Bot,
    bot_seed: u64,
}

fn write_setup<S: Serializer>(setup: &Setup, to: S) -> Result<S::Ok, S::Error> {
    setup.save().serialize(to)
}

fn read_setup<'de, D: Deserializer<'de>>(from: D) -> Result<Setup, D::Error> {
    Setup::load(from).map_err(serde::de::Error::custom)
}

#[derive(Default)]
struct Summary {
    commands: usize,
    victories: usize,
    coverage: Coverage,
}

impl Summary {
    fn merged(mut self, other: Self) -> Self {
        self.commands += other.commands;
        self.victories += other.victories;
        self.coverage.merge(other.coverage);
        self
    }
}

/// Its rooms are in no other dungeon.
fn play_tutorial() -> Result<Summary> {
    let mut game = Playthrough::tutorial().game().context("the tutorial has no game")?.clone();
    let (mut player, mut summary) = (Player::new(Bot::Skilled, 0), Summary::default());
    while let Some(command) = player.choose(&game) {
        let events = game.apply(command)?;
        summary.coverage.note(&events, game.view());
    }
    Ok(summary)
}

pub fn run(filter: &Filter, games: usize, seed: u64, failures: &Path) -> Result<()> {
    let progress = Progress::new("games", games);
    let play = |number: usize| {
        let trial = Trial::draw(filter, number, derive_seed(seed, number))?;
        let summary = trial.play_or_record(&failures.join(format!("soak-{seed}-{number}.json")));
        progress.tick();
        summary
    };
    let summary = (0..games)
        .into_par_iter()
        .map(play)
        .try_reduce(Summary::default, |one, other| Ok(one.merged(other)))?;
    let mut summary = summary.merged(play_tutorial()?);
    summary.coverage.note_outsets()?;
    let (pieces, unseen) = summary.coverage.gaps();
    println!(
        "{games} games, {} commands, {} victories, no fault",
        summary.commands, summary.victories
    );
    println!("{} of {pieces} cards and rules took effect", pieces - unseen.len());
    if filter.is_unfiltered() {
        visit_the_study(games, seed)?;
        let runs = games.div_ceil(GAMES_PER_EXPEDITION);
        println!("{runs} Expeditions, {} commands, no fault", expedition::soak(runs, seed)?);
    }
    ensure!(
        unseen.is_empty() || games < GAMES_FOR_COVERAGE || !filter.is_unfiltered(),
        "never took effect: {}",
        unseen.join(", ")
    );
    Ok(())
}

fn visit_the_study(games: usize, seed: u64) -> Result<()> {
    let campaigns = games / GAMES_PER_CAMPAIGN;
    let play = |number| {
        study_soak::play(derive_seed(!seed, number))
            .with_context(|| format!("in the Study of campaign {number}"))
    };
    let accepted = (0..campaigns)
        .into_par_iter()
        .map(play)
        .try_reduce(BTreeSet::new, |one, other| Ok(&one | &other))?;
    let (seen, kinds) = (accepted.len(), study_soak::COMMANDS.len());
    println!("{campaigns} campaigns, with {seen} of the Study's {kinds} kinds of command accepted");
    ensure!(seen == kinds || games < GAMES_FOR_COVERAGE, "the Study accepted only {accepted:?}");
    Ok(())
}

pub fn reproduce(file: &Path) -> Result<()> {
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let summary =
        serde_json::from_str::<Trial>(&text).context("not a file that soak wrote")?.play()?;
    println!("{} commands, no fault", summary.commands);
    Ok(())
}

impl Trial {
    /// One game in nine is a descent.
    fn draw(filter: &Filter, number: usize, seed: u64) -> Result<Self> {
        let mut draws = (0..).map(|part| derive_seed(seed, part) as usize);
        let mut below = |bound: usize| draws.next().unwrap_or(0) % bound;
        let (difficulties, sizes, bots) =
            (filter.difficulties(), filter.party_sizes(), filter.bots_or(&BOTS));
        let editions: Vec<Edition> =
            filter.edition.map_or_else(|| Edition::all().collect(), |only| vec![only]);
        let edition = editions[below(editions.len())];
        let is_descent = filter.is_whole_campaign() && below(9) == 0;
        let adventures = filter.settings(edition);
        let adventure = adventures[below(adventures.len())];
        let quest = if is_descent {
            Quest::Descent(1 + below(16) as u16)
        } else {
            Quest::Adventure(adventure)
        };
        let grown_for = AdventureId::all().last().filter(|_| is_descent).unwrap_or(adventure);

        let build: Build = filter.build[below(filter.build.len())];
        let gear: Vec<TreasureId> = TreasureId::all().filter(|card| !card.is_relic()).collect();
        let mut party = Vec::new();
        let mut heroes = filter.party(sizes[below(sizes.len())], below(20));
        heroes.retain(|&hero| edition.heroes().any(|own| own == hero));
        if heroes.is_empty() {
            heroes.extend(edition.heroes().next());
        }
        for hero in heroes {
            let hero =
                HeroRecord::seasoned_by(Edition::current(), hero, grown_for, seed).refunded();
            // One adventure seldom yields both halves of a combined card.
            let hero = hero.carrying(gear[below(gear.len())]).unwrap_or(hero);
            let mut powers = hero.known_powers();
            let readied = (0..emberdeep_rules::READIED_POWERS)
                .map(|_| powers.remove(below(powers.len())))
                .collect();
            let mut hero = hero.readying(readied)?;
            // Nor does one bring many masteries, and no build reaches every knack.
            let powers = hero.readied().iter().copied().map(Card::Power);
            for card in powers.chain([Card::Hero(hero.id())]).collect::<Vec<_>>() {
                hero = if below(2) == 0 { hero.mastering(card) } else { hero };
            }
            if let Some(attribute) = Attribute::all().nth(below(24)) {
                let points =
                    std::iter::repeat_n(attribute, 14 - usize::from(hero.attribute(attribute)));
                hero = hero
                    .upgraded(&points.fold(Purchase::default(), Purchase::with))
                    .unwrap_or(hero);
            }
            party.push(hero.upgraded(&build.purchase(&hero))?);
        }
        let mut setup = Setup::new(quest, difficulties[below(difficulties.len())], seed, party);
        setup.xp = below(13) as i32;
        // Half the games have a boon or a daily rule.
        let laws: Vec<BoonId> =
            BoonId::all().filter(|it| it.is_lasting(Edition::current())).collect();
        setup.boon = laws.get(below(2 * laws.len().max(1))).copied();
        Ok(Self {
            setup: setup.in_edition(edition),
            bot: bots[number % bots.len()],
            bot_seed: !seed,
        })
    }

    fn play_or_record(&self, file: &Path) -> Result<Summary> {
        self.play().or_else(|fault| {
            if let Some(folder) = file.parent() {
                std::fs::create_dir_all(folder)?;
            }
            std::fs::write(file, serde_json::to_string(self)?)?;
            Err(fault
                .context(format!("to see it again: emberdeep-sim reproduce {}", file.display())))
        })
    }

    fn play(&self) -> Result<Summary> {
        catch_unwind(AssertUnwindSafe(|| self.play_checked()))
            .unwrap_or_else(|_| bail!("the rules panicked"))
    }

    fn play_checked(&self) -> Result<Summary> {
        let mut game = Game::new(self.setup.clone())?;
        let mut player = Player::new(self.bot, self.bot_seed);
        let cards = game.treasure_cards();
        let mut summary = Summary::default();
        summary.coverage.note_board(game.view());
        while game.view().outcome().is_none() {
            summary.commands += 1;
            ensure!(summary.commands <= MAX_COMMANDS, "the game does not end");
            let command = player.choose(&game).context("there is no option")?;
            let step = || format!("at command {}, {command:?}", summary.commands);
            let events = game.apply(command).with_context(step)?;
            game.validate().with_context(step)?;
            if events.iter().any(moves_treasure) {
                ensure!(
                    game.treasure_cards() == cards,
                    "treasure cards were not conserved {}",
                    step()
                );
            }
            if events.iter().any(|event| matches!(event, Event::TileLaid { .. })) {
                ensure!(
                    is_connected(game.view()),
                    "part of the dungeon cannot be reached {}",
                    step()
                );
            }
            summary.coverage.note(&events, game.view());
        }
        ensure!(game.treasure_cards() == cards, "treasure cards were not conserved");
        summary.coverage.note_boon(&self.setup, &game)?;
        if self.bot == Bot::Skilled {
            summary.coverage.note_holdings(&self.setup, &game)?;
        }
        summary.victories = usize::from(game.view().outcome() == Some(Outcome::Victory));
        Ok(summary)
    }
}

fn moves_treasure(event: &Event) -> bool {
    matches!(
        event,
        Event::TreasureDrawn { .. }
            | Event::HoardOpened
            | Event::TreasureGiven { .. }
            | Event::TreasureCombined { .. }
            | Event::TreasureSold { .. }
            | Event::TreasureDiscarded { .. }
            | Event::Used { card: Card::Treasure(_), .. }
    )
}

fn is_connected(view: &View) -> bool {
    let distances = view.distances(&[Square::new(1, 1)]);
    view.sheets().tiles().iter().all(|tile| {
        (0..16).all(|at| {
            !tile.floor[at as usize]
                || distances
                    .at(Square::new(tile.origin.x + at % 4, tile.origin.y + at / 4))
                    .is_some()
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use emberdeep_rules::{Difficulty, HeroId};

    #[test]
    fn a_fault_is_written_to_a_file_that_reproduces_it() {
        let party = HeroId::all().map(HeroRecord::new).collect();
        let mut setup = Setup::new(Quest::Descent(1), Difficulty::Normal, 1, party);
        setup.script.rolls = vec![21];
        let file = std::env::temp_dir().join(format!("emberdeep-soak-{}.json", std::process::id()));

        let fault =
            Trial { setup, bot: Bot::Random, bot_seed: 1 }.play_or_record(&file).err().unwrap();
        let again = reproduce(&file).unwrap_err();
        std::fs::remove_file(&file).unwrap();

        assert!(fault.to_string().contains(file.to_str().unwrap()));
        assert_eq!(again.to_string(), "A fixed roll must be 1 to 20.");
        assert_eq!(fault.root_cause().to_string(), again.to_string());
    }
}
