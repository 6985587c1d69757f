//! Whole Expeditions: how often each rank is won, and a soak of random commands.

use crate::growth::Build;
use crate::ledger::median;
use crate::play::{Bot, Player, derive_seed, even_party};
use crate::progress::Progress;
use anyhow::{Context, Result, bail, ensure};
use emberdeep_bot::{outfit, route};
use emberdeep_rules::{
    AdventureId, Edition, HeroId, Order, Playthrough, Rank, RouteCommand, SeededRun, StopKind,
    StudyCommand,
};
use emberdeep_rules::{BoonKind, Pool, Shelf};
use rayon::prelude::*;
use serde::Serialize;
use std::{collections::BTreeSet, num::NonZeroUsize};

/// No floor lasts this long: the dark sees to that.
const MAX_COMMANDS: usize = 20_000;

#[derive(clap::Args)]
pub struct Options {
    /// Expeditions to play for each row.
    #[arg(long, default_value = "100")]
    games: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Only these ranks.
    #[arg(long, value_delimiter = ',', value_parser = rank)]
    rank: Vec<Rank>,
    #[arg(long, value_delimiter = ',', default_value = "skilled,slugger")]
    bot: Vec<Bot>,
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=5))]
    party_size: u8,
    /// Print an array of rows.
    #[arg(long)]
    pub json: bool,
}

fn rank(text: &str) -> Result<Rank, &'static str> {
    text.parse().ok().and_then(Rank::new).ok_or("expected a number from 0 to 10")
}

#[derive(Serialize)]
pub struct Row {
    rank: u8,
    bot: Bot,
    /// From 0 to 1.
    win_rate: f64,
    /// Heroes' turns in the runs that were won. 0 if none was.
    median_turns: u16,
    /// The median hero turns in a room that was won, and in a villain's arena. 0 if none was.
    room_turns: u16,
    villain_turns: u16,
    #[serde(skip)]
    floors: Vec<Fought>,
}

struct Fought {
    adventure: AdventureId,
    kind: StopKind,
    is_lost: bool,
    turns: u16,
    surges_spent: i32,
}

/// Every row plays the same seeds and parties, so that ranks differ by their handicaps alone.
pub fn measure(options: &Options) -> Result<Vec<Row>> {
    let ranks = if options.rank.is_empty() { Rank::all().collect() } else { options.rank.clone() };
    let games = options.games.get();
    let progress = Progress::new("expeditions", ranks.len() * options.bot.len() * games);
    let row = |rank: Rank, bot: Bot| {
        let run = |number| {
            let party = even_party(options.party_size.into(), number);
            let run = play(derive_seed(options.seed, number), &party, rank, bot);
            progress.tick();
            run
        };
        let runs: Vec<Vec<Fought>> = (0..games).into_par_iter().map(run).collect::<Result<_>>()?;
        let won = runs.iter().filter(|run| run.iter().all(|floor| !floor.is_lost));
        let turns: Vec<u16> = won.map(|run| run.iter().map(|floor| floor.turns).sum()).collect();
        let floor_turns = |is_arena: bool| {
            let won = runs.iter().flatten().filter(|floor| !floor.is_lost);
            let alike = won.filter(|floor| (floor.kind == StopKind::Villain) == is_arena);
            median(alike.map(|floor| floor.turns)).unwrap_or(0)
        };
        Ok(Row {
            rank: rank.number(),
            bot,
            win_rate: turns.len() as f64 / games as f64,
            median_turns: median(turns).unwrap_or(0),
            room_turns: floor_turns(false),
            villain_turns: floor_turns(true),
            floors: runs.into_iter().flatten().collect(),
        })
    };
    ranks.iter().flat_map(|&rank| options.bot.iter().map(move |&bot| row(rank, bot))).collect()
}

fn set_out(seed: u64, party: &[HeroId], rank: Rank) -> Result<Playthrough> {
    Ok(Playthrough::seeded(&SeededRun::expedition(
        Edition::current(),
        &seed.to_string(),
        party,
        rank,
    )?))
}

/// The bots differ only in how they fight. All take the same care on the map.
fn play(seed: u64, party: &[HeroId], rank: Rank, bot: Bot) -> Result<Vec<Fought>> {
    let (mut playthrough, mut player) = (set_out(seed, party, rank)?, Player::new(bot, !seed));
    let mut floors = Vec::new();
    loop {
        if playthrough.game().is_some() {
            floors.push(fight(&mut playthrough, &mut player)?);
        } else {
            prepare(&mut playthrough)?;
        }
        let Some(command) = route(&playthrough) else { return Ok(floors) };
        playthrough.apply(command)?;
    }
}

fn prepare(playthrough: &mut Playthrough) -> Result<()> {
    for hero in playthrough.party().to_vec() {
        playthrough
            .apply(StudyCommand::Upgrade(hero, Build::Mixed.purchase(playthrough.hero(hero))))?;
    }
    Ok(outfit(playthrough)?)
}

fn fight(playthrough: &mut Playthrough, player: &mut Player) -> Result<Fought> {
    let expedition = playthrough.expedition().context("not an Expedition")?;
    let (kind, surges) = (expedition.stop().context("no stop")?.kind, expedition.surges());
    for _ in 0..MAX_COMMANDS {
        let game = playthrough.game().context("no floor")?;
        let view = game.view();
        if let Some(outcome) = view.outcome() {
            let (adventure, is_lost) = (game.quest().adventure(), !outcome.is_victory());
            return Ok(Fought {
                adventure,
                kind,
                is_lost,
                turns: view.turn(),
                surges_spent: surges - view.surges(),
            });
        }
        let command = player.choose(game).context("there is no option")?;
        playthrough.apply(command)?;
    }
    bail!("the floor does not end")
}

pub fn print(rows: &[Row]) {
    println!("Rank  Bot          Won  Median turns  In a room  Against a villain");
    for Row { rank, bot, win_rate, median_turns, room_turns, villain_turns, .. } in rows {
        let bot = format!("{bot:?}").to_lowercase();
        let won = 100.0 * win_rate;
        println!(
            "{rank:<6}{bot:<10}{won:>5.0}%{median_turns:>14}{room_turns:>11}{villain_turns:>19}"
        );
    }
    let Some(first) = rows.first() else { return };
    println!(
        "\nThe first bot's floors, at all these ranks: how many, lost, mean turns, mean surges spent"
    );
    let floors = rows.iter().filter(|row| row.bot == first.bot).flat_map(|row| &row.floors);
    for adventure in floors.clone().map(|it| it.adventure).collect::<BTreeSet<_>>() {
        print!("{:<20}", adventure.name());
        for kind in [StopKind::Fight, StopKind::HardFight, StopKind::Villain] {
            let here: Vec<&Fought> =
                floors.clone().filter(|it| (it.adventure, it.kind) == (adventure, kind)).collect();
            if here.is_empty() {
                print!(" | {:<1$}", kind.name(), kind.name().len() + 20);
                continue;
            }
            let mean = |of: fn(&Fought) -> f64| {
                here.iter().copied().map(of).sum::<f64>() / here.len() as f64
            };
            let (lost, turns) = (100.0 * mean(|it| it.is_lost.into()), mean(|it| it.turns.into()));
            let surges = mean(|it| it.surges_spent.into());
            print!(" | {} {:>4} {lost:>3.0}% {turns:>4.1} {surges:>4.2}", kind.name(), here.len());
        }
        println!();
    }
}

/// Plays Expeditions with random commands on the map, and saves and loads them as it goes. Returns the commands given.
pub fn soak(runs: usize, seed: u64) -> Result<usize> {
    let run = |number| {
        let seed = derive_seed(!seed, number);
        let played = std::panic::catch_unwind(|| soak_one(seed))
            .unwrap_or_else(|_| bail!("the rules panicked"));
        played.with_context(|| format!("in the soak's Expedition {number}, of seed {seed}"))
    };
    (0..runs).into_par_iter().map(run).sum()
}

fn soak_one(seed: u64) -> Result<usize> {
    let mut draws = (0..).map(|part| derive_seed(seed, part) as usize);
    let below = &mut |bound: usize| draws.next().unwrap_or(0) % bound;
    let rank = Rank::new(below(11) as u8).context("no such rank")?;
    // One in four is of the first edition that had an Expedition.
    let edition = if below(4) == 0 { Edition::SECOND } else { Edition::current() };
    let party = even_party(1 + below(5), below(20));
    let (pool, run) =
        (Pool::full(edition), SeededRun::expedition(edition, &seed.to_string(), &party, rank)?);
    let kits = pool.boons(BoonKind::Kit, edition);
    let kit = kits.get(below(kits.len() + 1)).copied();
    let mut playthrough = Playthrough::seeded(&run.drawing_on(pool, kit)?);
    // Random play in a fight would never see the second act.
    let mut player =
        Player::new([Bot::Skilled, Bot::Careful, Bot::Careful, Bot::Random][below(4)], seed);
    let mut tried = Vec::new();
    for commands in 0..MAX_COMMANDS {
        let options = playthrough.route_options();
        match playthrough.game() {
            Some(game) if game.view().outcome().is_none() => {
                let command = player.choose(game).context("there is no option")?;
                playthrough.apply(command)?;
                playthrough.game().context("no floor")?.validate()?;
                if below(20) > 0 {
                    continue;
                }
            }
            Some(game) => {
                let replay = game.replay().context("the floor has no replay")?;
                ensure!(
                    replay.game_at(replay.len()).fingerprint() == game.fingerprint(),
                    "the replay differs"
                );
                if playthrough.expedition().and_then(|it| it.outcome()).is_some() {
                    return Ok(commands);
                }
                playthrough.apply(RouteCommand::Return)?;
            }
            None => {
                let has_gift = !playthrough.shelf(Shelf::Gift).is_empty();
                ensure!(has_gift || !options.is_empty(), "there is no way on");
                meddle(&mut playthrough, &mut tried, below)?;
            }
        }
        let saved = serde_json::to_value(playthrough.save())?;
        ensure!(Playthrough::load(|| &saved)? == playthrough, "the save does not load as it was");
    }
    bail!("the Expedition does not end")
}

/// Gives a command that may be illegal. A refusal must change nothing, and must be of something not on offer.
fn meddle(
    playthrough: &mut Playthrough,
    tried: &mut Vec<Order>,
    below: &mut dyn FnMut(usize) -> usize,
) -> Result<()> {
    let before = playthrough.clone();
    let is_refused = match below(8) {
        0 => return prepare(playthrough),
        1..4 => {
            let commands = [
                RouteCommand::Go(below(4) as u8),
                RouteCommand::Choose(below(4) as u8),
                RouteCommand::Return,
            ];
            let command = commands[below(commands.len())];
            let is_refused = playthrough.apply(command).is_err();
            ensure!(
                is_refused != before.route_options().contains(&command),
                "{command:?} is not as its options say"
            );
            is_refused
        }
        _ => return crate::study_soak::meddle(playthrough, tried, below).map(drop),
    };
    ensure!(!is_refused || *playthrough == before, "a refused command changed something");
    Ok(())
}
