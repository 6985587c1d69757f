//! An adventure as its set-up and its commands.

use crate::save::{self, LoadError};
use crate::{Command, Game, Setup};
use serde::{Deserialize, Deserializer, Serialize};

/// Raised whenever the same set-up and choices could give a different game.
pub(crate) const RULES_VERSION: u32 = 1;
/// A longer game is still played and saved, but has no replay.
pub(crate) const MAX_CHOICES: usize = 5000;

const FORMAT: &str = "emberdeep-replay";

/// The choices made in a game, less those undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    rules: u32,
    /// Counts on past the choices that are kept.
    made: u32,
    choices: Vec<u16>,
}

impl Record {
    pub fn new() -> Self {
        Self { rules: RULES_VERSION, made: 0, choices: Vec::new() }
    }

    pub fn made(&self) -> usize {
        self.made as usize
    }

    pub fn push(&mut self, choice: u16) {
        self.made = self.made.saturating_add(1);
        if self.choices.len() < MAX_CHOICES {
            self.choices.push(choice);
        }
    }

    pub fn forget(&mut self, count: usize) {
        self.made = self.made.saturating_sub(count as u32);
        self.choices.truncate(self.made());
    }

    pub fn is_sound(&self) -> bool {
        self.choices.len() == self.made().min(MAX_CHOICES)
    }
}

/// A replay as it is stored, before it has been played through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recording {
    format: String,
    rules: u32,
    setup: Setup,
    choices: Vec<u16>,
}

impl Recording {
    pub fn of(setup: &Setup, record: &Record) -> Option<Self> {
        let recording = Self {
            format: FORMAT.into(),
            rules: record.rules,
            setup: setup.clone(),
            choices: record.choices.clone(),
        };
        (record.made() <= MAX_CHOICES).then_some(recording)
    }

    pub fn is_within_limits(&self) -> bool {
        self.choices.len() <= MAX_CHOICES && self.format == FORMAT
    }

    pub fn play_through(self) -> Result<Replay, LoadError> {
        if self.rules != RULES_VERSION {
            return Err(LoadError::OtherRules { rules: self.rules });
        }
        if !self.is_within_limits() {
            return Err(LoadError::Damaged("the replay has more than 5000 commands".into()));
        }
        let mut game = Game::new(self.setup.clone())?;
        let mut commands = Vec::with_capacity(self.choices.len());
        for &choice in &self.choices {
            let command = game
                .command_of(choice)
                .filter(|&command| game.play(command, &mut |_, _| {}).is_ok());
            commands.push(command.ok_or_else(|| {
                LoadError::Damaged(format!("command {} cannot be played", commands.len() + 1))
            })?);
        }
        Ok(Replay { recording: self, commands })
    }
}

/// A recorded adventure, every command of which is known to be legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    recording: Recording,
    commands: Vec<Command>,
}

impl Replay {
    pub(crate) fn of(setup: &Setup, record: &Record) -> Option<Self> {
        Recording::of(setup, record)?.play_through().ok()
    }

    /// What to write to a file or a link.
    pub fn save(&self) -> impl Serialize + '_ {
        &self.recording
    }

    /// Reads what [`save`](Self::save) wrote. `open` is called twice: for the header, then for the whole.
    pub fn load<'de, D: Deserializer<'de>>(open: impl Fn() -> D) -> Result<Self, LoadError> {
        let header = save::Header::read(open(), FORMAT).ok_or(LoadError::NotAReplay)?;
        match header.rules {
            Some(rules) if rules != RULES_VERSION => Err(LoadError::OtherRules { rules }),
            _ => save::read::<_, Recording>(open())?.play_through(),
        }
    }

    /// In commands.
    pub fn len(&self) -> usize {
        self.commands.len()
    }

    pub fn is_empty(&self) -> bool {
        self.commands.is_empty()
    }

    pub fn command(&self, index: usize) -> Option<Command> {
        self.commands.get(index).copied()
    }

    /// The game after this many commands.
    pub fn game_at(&self, count: usize) -> Game {
        let count = count.min(self.len());
        let mut game = Game::start(self.recording.setup.clone());
        for (index, &command) in self.commands[..count].iter().enumerate() {
            // Only the last few commands can still be in the log.
            let played = if count - index <= 20 {
                game.apply_watched(command).map(drop)
            } else {
                game.play(command, &mut |_, _| {})
            };
            debug_assert!(played.is_ok());
        }
        game
    }
}
