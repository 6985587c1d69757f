//! Plays the shipped rules natively, on all cores. The same seed always gives the same result.

mod balance;
mod careers;
mod catalog;
mod coverage;
mod expedition;
mod filter;
mod fixtures;
mod growth;
mod ledger;
mod pace;
mod play;
mod progress;
mod report;
mod soak;
mod study_soak;
mod talents;

use clap::Parser;
use filter::Filter;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

/// A bot copies the board for each thing that it weighs, so a run is a seventh allocation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(clap::Args)]
struct Run {
    /// Games to play: in all for soak, and for each row otherwise.
    #[arg(long, default_value = "400")]
    games: NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    /// Play this copy of the content folder, in place of the one that was built in.
    #[arg(long, global = true, value_name = "DIR")]
    content: Option<PathBuf>,
    #[command(subcommand)]
    task: Task,
}

/// The other arguments name cards, so this one is read before them.
fn content_folder() -> Option<PathBuf> {
    let mut words = std::env::args_os();
    while let Some(word) = words.next() {
        match word.to_str().and_then(|word| word.strip_prefix("--content")) {
            Some("") => return words.next().map(PathBuf::from),
            Some(rest) => return rest.strip_prefix('=').map(PathBuf::from),
            None => {}
        }
    }
    None
}

#[derive(clap::Subcommand)]
enum Task {
    /// List the content, with its rules text.
    Catalog {
        /// Print an object of id arrays.
        #[arg(long)]
        json: bool,
    },
    /// Play games of every edition with every bot, checking invariants after each command.
    Soak {
        #[command(flatten)]
        run: Run,
        /// Where to write a file that reproduces a failure.
        #[arg(long, default_value = "target/soak")]
        failures: PathBuf,
    },
    /// Play again the game that a failed soak wrote.
    Reproduce { file: PathBuf },
    /// Measure win rates, and the pace of an adventure.
    Balance {
        #[command(flatten)]
        run: Run,
        /// Print an array of rows.
        #[arg(long)]
        json: bool,
    },
    /// Measure how often each rank of the Expedition is won.
    Expedition(expedition::Options),
    /// Find each adventure's menace for a bot's win rate on Normal.
    Tune {
        #[command(flatten)]
        run: Run,
        /// From 0 to 1. The default is the middle of the careful bot's band.
        #[arg(long, default_value_t = 0.68)]
        target: f64,
    },
    /// Measure what each talent and relic does to the skilled bot's win rate on Hard.
    Talents(talents::Options),
    /// Record the second edition's test saves and replays, in their own folder under this one.
    Fixtures { folder: PathBuf },
}

fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string_pretty(value)?)?)
}

fn main() -> anyhow::Result<()> {
    if let Some(folder) = content_folder() {
        emberdeep_rules::use_content(&folder)?;
    }
    match Arguments::parse().task {
        Task::Catalog { json: true } => print_json(&catalog::ids())?,
        Task::Catalog { json: false } => catalog::print(),
        Task::Soak { run, failures } => {
            soak::run(&run.filter, run.games.get(), run.seed, &failures)?
        }
        Task::Reproduce { file } => soak::reproduce(&file)?,
        Task::Balance { run, json } => {
            let rows = balance::run(&run.filter, run.games.get(), run.seed)?;
            if json { print_json(&rows)? } else { report::print(&rows) }
        }
        Task::Expedition(options) => {
            let rows = expedition::measure(&options)?;
            if options.json { print_json(&rows)? } else { expedition::print(&rows) }
        }
        Task::Tune { run, target } => {
            balance::tune(&run.filter, run.games.get(), run.seed, target)?
        }
        Task::Talents(options) => talents::run(options)?,
        Task::Fixtures { folder } => fixtures::write(&folder)?,
    }
    Ok(())
}
