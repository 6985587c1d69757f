//! The real program, on real sockets and databases. `FULL=1` runs the long versions.
#![cfg(unix)]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "these are tests")]

mod crashes;
mod limits;
mod nodes;
mod proxy;
mod push;
mod releases;
mod store;
#[path = "../support/mod.rs"]
mod support;
mod tables;
mod web;
