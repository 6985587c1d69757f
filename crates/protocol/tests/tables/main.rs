//! Judges and replicas at one table, with a made-up network and store between them.
#![allow(clippy::unwrap_used, clippy::panic, reason = "these are tests")]

mod absence;
mod decisions;
mod fuzzing;
mod offline;
mod simulation;
mod world;

/// `FULL=1` runs the long versions.
fn scaled(quick: u64, full: u64) -> u64 {
    if std::env::var_os("FULL").is_some() { full } else { quick }
}
