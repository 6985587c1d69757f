//! An adventure as its set-up and its commands.

use crate::command::require;
use crate::limits::MAX_COMMANDS;
use crate::{Command, Game, LoadError, Setup};

pub(crate) const TOO_LONG: &str = "The replay has more than 50,000 commands.";
/// Only so many of the last commands can still be in the log.
const COMMANDS_IN_THE_LOG: usize = 20;

pub(crate) fn unplayable(index: usize) -> LoadError {
    LoadError::Damaged(format!("command {} cannot be played", index + 1))
}

/// A replay that has not been played through.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recording {
    pub setup: Setup,
    pub commands: Vec<Command>,
}

impl Recording {
    pub fn of(game: &Game) -> Option<Self> {
        Some(Self { setup: game.setup.clone(), commands: game.commands.kept.clone()? })
    }

    pub fn play_through(self) -> Result<Replay, LoadError> {
        require(self.commands.len() <= MAX_COMMANDS, TOO_LONG)?;
        let mut game = Game::new(self.setup.clone())?;
        for (index, &command) in self.commands.iter().enumerate() {
            game.play_unwatched(command).map_err(|_| unplayable(index))?;
        }
        Ok(Replay(self))
    }
}

impl Game {
    /// The game so far, unless an older save's commands could not be worked out.
    pub fn replay(&self) -> Option<Replay> {
        Recording::of(self)?.play_through().ok()
    }
}

/// A recorded adventure, every command of which is known to be legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay(Recording);

impl Replay {
    pub(crate) fn recording(&self) -> &Recording {
        &self.0
    }

    /// In commands.
    pub fn len(&self) -> usize {
        self.0.commands.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.commands.is_empty()
    }

    pub fn command(&self, index: usize) -> Option<Command> {
        self.0.commands.get(index).copied()
    }

    /// The game after this many commands.
    pub fn game_at(&self, count: usize) -> Game {
        let count = count.min(self.len());
        let mut game = Game::start(self.0.setup.clone());
        for (index, &command) in self.0.commands[..count].iter().enumerate() {
            let played = if count - index <= COMMANDS_IN_THE_LOG {
                game.apply_watched(command).map(drop)
            } else {
                game.play_unwatched(command)
            };
            debug_assert!(played.is_ok());
        }
        game
    }
}
