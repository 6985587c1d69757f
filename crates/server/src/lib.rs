//! Serves Emberdeep's site and its tables.
//!
//! Each socket is a task, and so is each open table. A table's task asks the protocol's judge, writes the result to
//! the [`store`], and only then tells the sockets.

mod cli;
mod hall;
mod limits;
mod metrics;
mod node;
mod outbox;
mod push;
mod secrets;
mod serve;
mod socket;
pub mod store;
mod table;
mod tls;
mod upkeep;
mod web;

pub use cli::Cli;
use cli::Task;
use std::time::SystemTime;

pub async fn run(cli: Cli) -> anyhow::Result<()> {
    match cli.task {
        None => serve::serve(&cli.database, cli.settings).await,
        Some(Task::Backup { file }) => store::back_up(&cli.database, &file).await,
        Some(Task::Restore { file }) => store::restore(&file, &cli.database).await,
    }
}

fn now() -> emberdeep_protocol::Millis {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_millis() as u64)
}
