//! A PostgreSQL for the benchmark. It prints its address, and is deleted when its input ends.
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a tool for developers")]

#[path = "../tests/support/mod.rs"]
mod support;

fn main() {
    let postgres = support::Postgres::fresh();
    println!("{}", postgres.url());
    std::io::stdin().lines().for_each(drop);
}
