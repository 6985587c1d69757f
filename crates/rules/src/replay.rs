//! An adventure as its set-up and its commands.

use crate::command::require;
use crate::limits::MAX_COMMANDS;
use crate::{Command, Game, LoadError, Setup};
use std::sync::Arc;

pub(crate) const TOO_LONG: &str = "The replay has more than 50,000 commands.";
/// Only so many of the last commands can still be in the log.
const COMMANDS_IN_THE_LOG: usize = 20;
const MOST_WAYPOINTS: usize = 32;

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
        let mut waypoints = Vec::new();
        for (index, &command) in self.commands.iter().enumerate() {
            waypoints.extend(index.is_multiple_of(self.stride()).then(|| game.clone()));
            game.play_unwatched(command).map_err(|_| unplayable(index))?;
        }
        Ok(Replay { recording: self, waypoints: waypoints.into() })
    }

    /// The commands between two waypoints.
    fn stride(&self) -> usize {
        self.commands.len().div_ceil(MOST_WAYPOINTS).max(COMMANDS_IN_THE_LOG)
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
pub struct Replay {
    recording: Recording,
    /// The game at even steps from its start, so that a jump need not play it all.
    waypoints: Arc<[Game]>,
}

impl Replay {
    pub(crate) fn recording(&self) -> &Recording {
        &self.recording
    }

    /// In commands.
    pub fn len(&self) -> usize {
        self.recording.commands.len()
    }

    pub fn is_empty(&self) -> bool {
        self.recording.commands.is_empty()
    }

    pub fn command(&self, index: usize) -> Option<Command> {
        self.recording.commands.get(index).copied()
    }

    /// The game after this many commands.
    pub fn game_at(&self, count: usize) -> Game {
        let count = count.min(self.len());
        let stride = self.recording.stride();
        let waypoint = count.saturating_sub(COMMANDS_IN_THE_LOG) / stride;
        let start = || Game::start(self.recording.setup.clone());
        let mut game = self.waypoints.get(waypoint).cloned().unwrap_or_else(start);
        let commands = self.recording.commands[..count].iter().enumerate();
        for (index, &command) in commands.skip(waypoint * stride) {
            let played = if count - index <= COMMANDS_IN_THE_LOG {
                game.apply_logged(command)
            } else {
                game.play_unwatched(command)
            };
            debug_assert!(played.is_ok());
        }
        game
    }
}
