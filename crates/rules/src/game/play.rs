//! Taking commands, and taking them back.

use super::played::PlayedCommands;
use crate::dice::digest;
use crate::engine::{OnEvent, State};
use crate::limits::{MAX_LOG_LINE_BYTES, MAX_LOG_LINES, MAX_UNDO};
use crate::lists::keep_latest;
use crate::{
    Command, Event, HeroId, Illegal, Lesson, Prompt, Quest, Refusal, Setup, View, tutorial,
};

/// The state just after the last roll or reveal, and the commands given since.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Checkpoint {
    pub state: State,
    pub since: Vec<Command>,
}

/// An event, and the game as it stood just then.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub event: Event,
    pub view: View,
}

/// An adventure in progress or just ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) setup: Setup,
    pub(crate) state: State,
    pub(crate) commands: PlayedCommands,
    pub(crate) undo: Option<Checkpoint>,
    pub(crate) log: Vec<String>,
    options: Vec<Command>,
}

impl Game {
    pub fn new(setup: Setup) -> Result<Self, Illegal> {
        setup.validate()?;
        Ok(Self::start(setup))
    }

    /// For a set-up that is already known to be sound.
    pub(crate) fn start(setup: Setup) -> Self {
        // The party is a public field, so it may have been replaced since the edition was chosen.
        let edition = setup.edition();
        let setup = setup.in_edition(edition);
        let mut log = Vec::new();
        let mut state = State::new(&setup, &mut |event, view| write_line(&mut log, &event, view));
        state.keep_within_limits();
        let mut game = Self {
            setup,
            state,
            commands: PlayedCommands::NONE_YET,
            undo: None,
            log,
            options: Vec::new(),
        };
        game.list_options();
        game
    }

    /// Checks a game that was stored, and works out what was not.
    pub(crate) fn resume(
        setup: Setup,
        state: State,
        commands: PlayedCommands,
        log: Vec<String>,
    ) -> Result<Self, Illegal> {
        let mut game = Self { setup, state, commands, undo: None, log, options: Vec::new() };
        game.validate()?;
        game.list_options();
        Ok(game)
    }

    /// Loading never depends on the undo history: if it does not lead to this game, it is dropped.
    pub(crate) fn restore_undo(&mut self, checkpoint: Checkpoint) {
        if checkpoint.since.len() <= MAX_UNDO
            && checkpoint.state.validate(&self.setup).is_ok()
            && let Some(redone) = self.redone(&checkpoint, checkpoint.since.len())
            && (&redone.state, &redone.commands) == (&self.state, &self.commands)
        {
            self.undo = redone.undo;
        }
    }

    /// Takes up a game that a test has changed by hand, as loading would.
    #[cfg(test)]
    pub(crate) fn revive(&mut self) -> Result<(), Illegal> {
        self.validate()?;
        self.list_options();
        if let Some(checkpoint) = self.undo.take() {
            self.restore_undo(checkpoint);
        }
        Ok(())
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

    /// The hero, if the prompt is their turn.
    pub fn turn(&self) -> Option<HeroId> {
        self.state.is_turn().then(|| self.view().active())
    }

    /// The hero whose choice the prompt is.
    pub fn asked(&self) -> HeroId {
        self.prompt().hero().unwrap_or(self.view().active())
    }

    /// Whether the command would be taken: an answer to the prompt, an undo or a retreat.
    pub fn offers(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.can_undo(),
            Command::Retreat => {
                self.view().outcome.is_none() && !tutorial::is_tutorial(&self.setup)
            }
            _ => self.options.contains(&command),
        }
    }

    /// Every command that answers the prompt.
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

    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.play(command, &mut |event, _| events.push(event))?;
        Ok(events)
    }

    /// Like [`apply`](Self::apply), but keeps the view at each event and writes the log.
    pub fn apply_watched(&mut self, command: Command) -> Result<Vec<Frame>, Refusal> {
        let mut frames = Vec::new();
        self.play(command, &mut |event, view| frames.push(Frame { event, view: view.clone() }))?;
        for frame in &frames {
            write_line(&mut self.log, &frame.event, &frame.view);
        }
        Ok(frames)
    }

    /// Like [`apply_watched`](Self::apply_watched), where nobody will see the frames.
    pub(crate) fn apply_logged(&mut self, command: Command) -> Result<(), Refusal> {
        let mut lines = Vec::new();
        self.play(command, &mut |event, view| write_line(&mut lines, &event, view))?;
        self.log.append(&mut lines);
        keep_latest(&mut self.log, MAX_LOG_LINES);
        Ok(())
    }

    /// The hero whose command an undo would take back, if it was given in this turn.
    pub fn undoer(&self) -> Option<HeroId> {
        let checkpoint = self.undo.as_ref()?;
        let (start, now) = (&checkpoint.state, self.view());
        if start.is_turn() && self.state.is_turn() && start.view.turn() == now.turn() {
            return Some(now.active());
        }
        let before = self.redone(checkpoint, checkpoint.since.len().checked_sub(1)?)?;
        (before.view().turn() == now.turn()).then(|| before.asked())
    }

    /// The hero who would have to part with a card, or choose not to, if this command were given.
    pub fn pack_opened_by(&self, command: Command) -> Option<HeroId> {
        let (hero, card) = match (command, self.prompt()) {
            (Command::Exchange(hero, _), _) => return Some(hero),
            (Command::Give(hero), Prompt::Treasure { card, .. }) => (hero, card),
            (Command::Pick(choice, hero), Prompt::Hoard { cards, .. }) => {
                (hero, *cards.get(usize::from(choice))?)
            }
            _ => return None,
        };
        let record = self.view().record(hero)?;
        (!record.has_room_for(card) && !record.would_overflow(card)).then_some(hero)
    }

    /// A digest of the dice, the counters and the figures, which two plays of a game must share on any platform.
    pub fn fingerprint(&self) -> u32 {
        let (view, dice) = (self.view(), self.state.secrets.dice.position);
        let counters = [view.turn().into(), view.kills.into(), view.xp, view.surges, view.torch];
        let bodies =
            view.figures().flat_map(|(_, it)| [it.square.x.into(), it.square.y.into(), it.health]);
        let whole = digest(|hasher| {
            hasher.write(&dice.seed.to_le_bytes());
            hasher.write(&dice.drawn.to_le_bytes());
            counters
                .into_iter()
                .chain(bodies)
                .for_each(|number| hasher.write(&number.to_le_bytes()));
        });
        (whole >> 32) as u32
    }

    pub(crate) fn play_unwatched(&mut self, command: Command) -> Result<(), Refusal> {
        self.play(command, &mut |_, _| {})
    }

    pub(crate) fn play(&mut self, command: Command, on_event: OnEvent) -> Result<(), Refusal> {
        Refusal::AdventureOver.unless(self.state.view.outcome.is_none())?;
        if command == Command::Undo {
            return self.undo(on_event);
        }
        Refusal::NotOffered.unless(self.offers(command))?;
        let mut checkpoint = self
            .undo
            .take()
            .filter(|checkpoint| checkpoint.since.len() < MAX_UNDO)
            .unwrap_or_else(|| Checkpoint { state: self.state.clone(), since: Vec::new() });
        self.state.engine(on_event).carry_out(command);
        self.state.keep_within_limits();
        self.commands.push(command);
        // Taking back a level-up would only show its dialog again.
        let is_final = self.state.view.outcome.is_some() || command == Command::Continue;
        if !is_final && self.state.secrets.reveals() == checkpoint.state.secrets.reveals() {
            checkpoint.since.push(command);
            self.undo = Some(checkpoint);
        }
        self.list_options();
        Ok(())
    }

    /// What the game teaches now, if it is the tutorial.
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let lesson = || tutorial::lesson(self.setup.edition, self.commands.made());
        tutorial::is_tutorial(&self.setup).then(lesson)?
    }

    fn list_options(&mut self) {
        self.options = self.state.options();
        if let Some(taught) =
            self.lesson().and_then(|it| it.command).filter(|it| self.options.contains(it))
        {
            self.options = vec![taught];
        }
    }

    fn undo(&mut self, on_event: OnEvent) -> Result<(), Refusal> {
        let earlier = self
            .undo
            .as_ref()
            .and_then(|checkpoint| self.redone(checkpoint, checkpoint.since.len().checked_sub(1)?));
        *self = earlier.ok_or(Refusal::NothingToUndo)?;
        on_event(Event::Undone, &self.state.view);
        Ok(())
    }

    /// The game as it was after the first `count` commands since a checkpoint.
    fn redone(&self, checkpoint: &Checkpoint, count: usize) -> Option<Self> {
        let mut game = Self { state: checkpoint.state.clone(), undo: None, ..self.clone() };
        game.commands.forget(checkpoint.since.len());
        game.list_options();
        for &command in checkpoint.since.get(..count)? {
            game.play_unwatched(command).ok()?;
        }
        Some(game)
    }
}

fn write_line(log: &mut Vec<String>, event: &Event, view: &View) {
    if let Some(mut line) = view.words().narrate(event) {
        line.truncate(line.floor_char_boundary(MAX_LOG_LINE_BYTES));
        log.push(line);
        keep_latest(log, MAX_LOG_LINES);
    }
}
