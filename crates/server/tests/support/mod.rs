//! Real servers, databases and pages on loopback, for the tests and the examples.
#![allow(dead_code, unused_imports, reason = "each program that includes this uses a part")]

mod frozen;
mod http;
mod page;
mod postgres;
mod process;
mod script;

pub use frozen::{Frozen, Said, freeze};
pub use http::{Reply, http};
pub use page::{Page, Wire, dial, fresh, next_text, text};
pub use postgres::Postgres;
pub use process::{Folder, Server, free_port, program, run};
pub use script::Script;

use emberdeep_rules::{Command, Difficulty, HeroId, Order, Playthrough, StudyCommand};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

/// `FULL=1` runs the long versions.
pub fn scaled<T>(quick: T, full: T) -> T {
    if std::env::var_os("FULL").is_some() { full } else { quick }
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let began = Instant::now();
    while !holds().await {
        assert!(began.elapsed() < PATIENCE, "it never came about that {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

pub fn campaign(seed: u64, heroes: usize) -> Playthrough {
    Playthrough::new(seed, &HeroId::all().take(heroes).collect::<Vec<_>>(), Difficulty::Normal)
        .unwrap()
}

pub fn fight() -> Playthrough {
    let mut playthrough = campaign(1, 2);
    playthrough.apply(StudyCommand::Begin(playthrough.next_quest())).unwrap();
    playthrough
}

/// What ends the turn, or answers the question.
pub fn way_on(playthrough: &Playthrough) -> Order {
    let game = playthrough.game().unwrap();
    let last = *game.options().last().unwrap();
    Order::Fight(game.asked(), if game.offers(Command::EndTurn) { Command::EndTurn } else { last })
}
