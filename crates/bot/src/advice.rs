//! A piece of advice, and choosing among candidates for it.

use emberdeep_rules::Command;

/// A change must be at least this much better, or a player would dither.
pub const MARGIN: f32 = 0.05;

/// A suggested command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub command: Command,
    /// A few words on why.
    pub reason: String,
}

impl Hint {
    pub(crate) fn new(command: Command, reason: impl Into<String>) -> Self {
        Self { command, reason: reason.into() }
    }
}

/// The candidate with the highest score; of equals, the first.
pub fn best<T>(candidates: impl IntoIterator<Item = (f32, T)>) -> Option<(f32, T)> {
    candidates.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best })
}

/// The few with the highest scores, best first.
pub fn shortlist<T>(
    candidates: impl IntoIterator<Item = (f32, T)>,
    length: usize,
) -> Vec<(f32, T)> {
    let mut list: Vec<(f32, T)> = Vec::with_capacity(length + 1);
    for candidate in candidates {
        list.insert(list.partition_point(|(score, _)| *score >= candidate.0), candidate);
        list.truncate(length);
    }
    list
}
