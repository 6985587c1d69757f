//! Bots at the table.

use emberdeep_bot::{RandomPlayer, careful, hint, slugger};
use emberdeep_rules::{Command, Game, HeroId, Prompt};
use serde::{Deserialize, Serialize};

/// A loitering party wastes the first of these numbers of turns in every second.
const IDLE_TURNS: (u16, u16) = (2, 5);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Bot {
    /// The Hint bot, which searches a turn ahead.
    Skilled,
    /// Takes what looks best, never explores in a fight, and avoids marks and parting blows.
    Careful,
    /// Deals the most damage that it can, and never minds where it stands.
    Slugger,
    /// Any option, with equal chance.
    Random,
    /// The Hint bot, but it waits about for two turns in five when no monster is near.
    Loitering,
}

pub struct Player {
    bot: Bot,
    random: RandomPlayer,
}

impl Player {
    pub fn new(bot: Bot, seed: u64) -> Self {
        Self { bot, random: RandomPlayer::new(seed) }
    }

    pub fn choose(&mut self, game: &Game) -> Option<Command> {
        let (view, options) = (game.view(), game.options());
        match self.bot {
            Bot::Random => self.random.choose(options),
            Bot::Careful => careful(view, &game.prompt(), options),
            Bot::Slugger => slugger(view, &game.prompt(), options),
            Bot::Loitering if is_idle(game) => Some(Command::EndTurn),
            Bot::Skilled | Bot::Loitering => {
                hint(view, &game.prompt(), options).map(|hint| hint.command)
            }
        }
    }
}

fn is_idle(game: &Game) -> bool {
    game.view().turn() % IDLE_TURNS.1 < IDLE_TURNS.0
        && game.view().sheets().monsters().is_empty()
        && matches!(game.prompt(), Prompt::Turn(_))
}

/// A seed for one numbered part of a run (SplitMix64), so that results do not depend on which core plays what.
pub fn derive_seed(seed: u64, part: usize) -> u64 {
    let mut mixed = seed.wrapping_add((part as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

/// The party for a numbered game. Any ten in a row use every hero, and every place in the order, equally.
pub fn even_party(size: usize, number: usize) -> Vec<HeroId> {
    let heroes: Vec<HeroId> = HeroId::all().collect();
    let meets_all =
        |stride: &usize| (1..heroes.len()).all(|it| !(it * stride).is_multiple_of(heroes.len()));
    let strides: Vec<usize> = (1..heroes.len()).filter(meets_all).collect();
    let stride = strides[number / heroes.len() % strides.len()];
    (0..size).map(|place| heroes[(number + place * stride) % heroes.len()]).collect()
}
