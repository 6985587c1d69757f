//! The released records, played with `content/` as the current edition.
#![cfg(test)]

mod corpus;

fn prepare() {}
