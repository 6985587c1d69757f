//! How fast the rules and the Hint bot run on one core. Prints one line of JSON for `make bench`.

use std::time::{Duration, Instant};

use emberdeep_bot::{RandomPlayer, hint};
use emberdeep_rules::{AdventureId, Difficulty, Game, HeroId, HeroRecord, Illegal, Quest, Setup};

const ROUNDS: usize = 5;

/// Every adventure with every size of party, once for each seed.
fn games(seeds: u64) -> impl Iterator<Item = Result<Game, Illegal>> {
    let sizes = 1..=HeroId::all().count();
    let tables = AdventureId::all().flat_map(move |id| sizes.clone().map(move |size| (id, size)));
    let deals = tables.flat_map(move |table| (0..seeds).map(move |_| table));
    deals.zip(1..).map(|((adventure, size), seed)| {
        let party = HeroId::all().take(size).map(HeroRecord::new).collect();
        Game::new(Setup::new(Quest::Adventure(adventure), Difficulty::Normal, seed, party))
    })
}

/// Setting up each game counts toward the time.
fn random_commands_per_second() -> Result<u128, Illegal> {
    let (start, mut player, mut commands) = (Instant::now(), RandomPlayer::new(1), 0);
    for game in games(25) {
        let mut game = game?;
        while let Some(command) = player.choose(game.options()) {
            game.apply(command)?;
            commands += 1;
        }
    }
    Ok(commands * 1_000_000 / start.elapsed().as_micros())
}

fn hint_times() -> Result<Vec<Duration>, Illegal> {
    let mut times = Vec::new();
    for game in games(2) {
        let mut game = game?;
        loop {
            let start = Instant::now();
            let Some(advice) = hint(game.view(), &game.prompt(), game.options()) else { break };
            times.push(start.elapsed());
            game.apply(advice.command)?;
        }
    }
    Ok(times)
}

fn percentile<T: Copy + Ord>(values: &mut [T], percent: usize) -> T {
    *values.select_nth_unstable(values.len() * percent / 100).1
}

fn main() -> Result<(), Illegal> {
    let mut rates =
        (0..ROUNDS).map(|_| random_commands_per_second()).collect::<Result<Vec<_>, _>>()?;
    let mut times = hint_times()?;
    println!(
        r#"{{"commandsPerSecond":{},"hintMedianMicros":{},"hintP95Micros":{}}}"#,
        percentile(&mut rates, 50),
        percentile(&mut times, 50).as_micros(),
        percentile(&mut times, 95).as_micros(),
    );
    Ok(())
}
