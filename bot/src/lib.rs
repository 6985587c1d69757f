//! Players of Emberdeep that see only what a person sees.
//!
//! [`hint`] is the skilled player behind the Hint button and the balance tables. It is given a [`View`], which
//! holds no deck order and no future dice, and it weighs the rules' own forecasts: it knows no card by name.

mod ground;
mod prompts;
mod turn;
mod worth;

use emberdeep_rules::{Command, Prompt, View};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// A suggested command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub command: Command,
    /// A few words on why.
    pub reason: String,
}

impl Hint {
    fn new(command: Command, reason: impl Into<String>) -> Self {
        Self { command, reason: reason.into() }
    }
}

/// The best of `options`, or none if the game is over.
pub fn hint(view: &View, prompt: &Prompt, options: &[Command]) -> Option<Hint> {
    let &last = options.last()?;
    let advice = match *prompt {
        Prompt::Turn(_) => turn::advise(view),
        Prompt::Cancel { encounter, blocks_level_up, .. } => {
            prompts::cancel(view, encounter, blocks_level_up)
        }
        Prompt::Choice { card, ref choices, .. } => prompts::choose(view, card, choices),
        Prompt::Treasure { card } => prompts::give(view, card, options.contains(&Command::Leave)),
        Prompt::Discard { hero, card } => prompts::discard(view, hero, card),
        Prompt::Edge { .. } => Some(Hint::new(last, "Either way leads deeper")),
        Prompt::LevelUp { .. } => Some(Hint::new(last, "Take the new level")),
        _ => None,
    };
    Some(
        advice
            .filter(|hint| options.contains(&hint.command))
            .unwrap_or_else(|| Hint::new(last, "This is the way on")),
    )
}

/// Picks among the options with equal chance.
#[derive(Clone, Debug)]
pub struct RandomPlayer(Pcg32);

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn choose(&mut self, options: &[Command]) -> Option<Command> {
        options.get(((u64::from(self.0.next_u32()) * options.len() as u64) >> 32) as usize).copied()
    }
}
