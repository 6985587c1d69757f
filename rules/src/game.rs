//! One adventure, from its set-up to its outcome.

use crate::command::require;
use crate::dice::digest;
use crate::engine::{OnEvent, State};
use crate::replay::{Record, Replay};
use crate::{Command, Event, Frame, Illegal, Prompt, Quest, Setup, View, tutorial};
use serde::{Deserialize, Serialize};
use std::hash::Hash;

pub(crate) const LOG_LINES: usize = 60;

/// The state just after the last roll or reveal, and the choices made since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Checkpoint {
    state: State,
    since: Vec<u16>,
}

/// An adventure in progress or just ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub(crate) setup: Setup,
    pub(crate) state: State,
    pub(crate) record: Record,
    undo: Option<Checkpoint>,
    pub(crate) log: Vec<String>,
    #[serde(skip)]
    options: Vec<Command>,
}

impl Game {
    pub fn new(setup: Setup) -> Result<Self, Illegal> {
        setup.validate()?;
        Ok(Self::start(setup))
    }

    /// For a set-up that is already known to be sound.
    pub(crate) fn start(setup: Setup) -> Self {
        let mut log = Vec::new();
        let state = State::new(&setup, &mut |event, view| note(&mut log, &event, view));
        let mut game =
            Self { setup, state, record: Record::new(), undo: None, log, options: Vec::new() };
        game.list_options();
        game
    }

    pub fn view(&self) -> &View {
        &self.state.view
    }

    pub fn quest(&self) -> Quest {
        self.setup.quest
    }

    pub fn prompt(&self) -> Prompt {
        self.state.prompt()
    }

    /// Every command that answers the prompt. [`Command::Undo`] and [`Command::Retreat`] are not listed.
    pub fn options(&self) -> &[Command] {
        &self.options
    }

    pub fn can_undo(&self) -> bool {
        self.undo.is_some()
    }

    /// The latest lines told by [`apply_watched`](Self::apply_watched), oldest first.
    pub fn log(&self) -> &[String] {
        &self.log
    }

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Illegal> {
        let mut events = Vec::new();
        self.play(command, &mut |event, _| events.push(event))?;
        Ok(events)
    }

    /// Like [`apply`](Self::apply), but keeps the view at each event and writes the log.
    pub fn apply_watched(&mut self, command: Command) -> Result<Vec<Frame>, Illegal> {
        let mut frames = Vec::new();
        self.play(command, &mut |event, view| frames.push(Frame { event, view: view.clone() }))?;
        frames.iter().for_each(|frame| note(&mut self.log, &frame.event, &frame.view));
        Ok(frames)
    }

    /// The game so far, unless it was begun under other rules or has run too long to keep.
    pub fn replay(&self) -> Option<Replay> {
        Replay::of(&self.setup, &self.record)
    }

    /// A digest of the whole state, secrets included, that is the same on every platform.
    pub fn fingerprint(&self) -> u32 {
        (digest(|mut hasher| self.state.hash(&mut hasher)) >> 32) as u32
    }

    pub(crate) fn play(&mut self, command: Command, on_event: OnEvent) -> Result<(), Illegal> {
        require(self.state.view.outcome.is_none(), "The adventure is over.")?;
        if command == Command::Undo {
            return self.undo(on_event);
        }
        let choice = self.choice_of(command).ok_or(Illegal("That cannot be done now."))?;
        let mut checkpoint = self
            .undo
            .take()
            .unwrap_or_else(|| Checkpoint { state: self.state.clone(), since: Vec::new() });
        self.state.engine(on_event).carry_out(command);
        self.record.push(choice);
        // Taking back a level-up would only show its dialog again.
        let is_final = self.state.view.outcome.is_some() || command == Command::Continue;
        if !is_final && self.state.secrets.reveals() == checkpoint.state.secrets.reveals() {
            checkpoint.since.push(choice);
            self.undo = Some(checkpoint);
        }
        self.list_options();
        Ok(())
    }

    /// Commands are recorded as numbers: 0 for a retreat, and then the options in order.
    fn choice_of(&self, command: Command) -> Option<u16> {
        if command == Command::Retreat && !tutorial::is_tutorial(self.setup.quest) {
            return Some(0);
        }
        self.options.iter().position(|&option| option == command).map(|index| index as u16 + 1)
    }

    pub(crate) fn command_of(&self, choice: u16) -> Option<Command> {
        choice
            .checked_sub(1)
            .map_or(Some(Command::Retreat), |index| self.options.get(usize::from(index)).copied())
    }

    fn list_options(&mut self) {
        self.options = self.state.options();
        if let Some(taught) =
            tutorial::taught_command(self).filter(|taught| self.options.contains(taught))
        {
            self.options = vec![taught];
        }
    }

    fn undo(&mut self, on_event: OnEvent) -> Result<(), Illegal> {
        let earlier = self
            .undo
            .as_ref()
            .and_then(|checkpoint| self.redone(checkpoint, checkpoint.since.len().checked_sub(1)?));
        *self =
            earlier.ok_or(Illegal("There is nothing to undo since the last roll or reveal."))?;
        on_event(Event::Undone, &self.state.view);
        Ok(())
    }

    /// The game as it was after the first `count` choices since a checkpoint.
    fn redone(&self, checkpoint: &Checkpoint, count: usize) -> Option<Self> {
        let mut game = Self { state: checkpoint.state.clone(), undo: None, ..self.clone() };
        game.record.forget(checkpoint.since.len());
        game.list_options();
        for &choice in checkpoint.since.get(..count)? {
            game.play(game.command_of(choice)?, &mut |_, _| {}).ok()?;
        }
        Some(game)
    }

    /// Checks a game read from a save, and restores what is not stored.
    pub(crate) fn revive(&mut self) -> Result<(), Illegal> {
        self.validate()?;
        self.list_options();
        // Loading never depends on the undo history: if it does not lead here, it is dropped.
        let leads_here = |checkpoint: &Checkpoint| {
            (1..=200).contains(&checkpoint.since.len())
                && checkpoint.state.validate(&self.setup).is_ok()
                && self.redone(checkpoint, checkpoint.since.len()).is_some_and(|game| game == *self)
        };
        if !self.undo.as_ref().is_some_and(leads_here) {
            self.undo = None;
        }
        Ok(())
    }
}

fn note(log: &mut Vec<String>, event: &Event, view: &View) {
    log.extend(view.narrate(event));
    log.drain(..log.len().saturating_sub(LOG_LINES));
}
