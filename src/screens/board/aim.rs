//! What the player is pointing at, and what a press there means. Nothing here is part of the game.

use emberdeep_bot::Hint;
use emberdeep_rules::{Action, Card, Command, Figure, Game, HeroId, Square};
use leptos::prelude::*;

use super::table::Table;
use crate::components::toast;
use crate::platform::sound::{self, Cue};

/// Something that the preview panel can explain.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Play(Command),
    Action(Action),
    Figure(Figure),
    Card(Card),
}

/// A dialog that the player opened, as opposed to one that the game asked for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sheet {
    Menu,
    Retreat,
    Log,
    Quest,
    Targets,
    Hero(HeroId),
}

#[derive(Clone, Copy)]
pub struct Aim {
    table: Table,
    /// The power or item awaiting a target. Without one, a press on a monster attacks.
    pub armed: RwSignal<Option<Action>>,
    /// Chosen by a press, and waiting for a second.
    pub picked: RwSignal<Option<Subject>>,
    /// Under the mouse or the keyboard's cursor.
    pub hovered: RwSignal<Option<Subject>>,
    pub cursor: RwSignal<Option<Square>>,
    pub hint: RwSignal<Option<Hint>>,
    pub sheet: RwSignal<Option<Sheet>>,
}

pub fn use_aim() -> Aim {
    expect_context()
}

impl Aim {
    pub fn provide(table: Table) -> Self {
        let aim = Self {
            table,
            armed: RwSignal::new(None),
            picked: RwSignal::new(None),
            hovered: RwSignal::new(None),
            cursor: RwSignal::new(None),
            hint: RwSignal::new(None),
            sheet: RwSignal::new(None),
        };
        provide_context(aim);
        aim
    }

    pub fn subject(self) -> Option<Subject> {
        self.picked.get().or(self.hovered.get()).or(self.armed.get().map(Subject::Action))
    }

    /// The command that the hint or the tutorial points to.
    pub fn advised(self) -> Option<Command> {
        let hinted = self.hint.read().as_ref().map(|hint| hint.command);
        let taught = self.table.lesson.read().as_ref().and_then(|lesson| lesson.command);
        hinted.or(taught).filter(|command| self.table.offers(*command))
    }

    pub fn square_of(self, command: Command) -> Option<Square> {
        match command {
            Command::Move(square) | Command::Operate(square) => Some(square),
            Command::Act(_, target) => self.table.square_of(target),
            _ => None,
        }
    }

    /// What a press on a figure uses. In the tutorial the action being taught needs no arming.
    pub fn action(self) -> Action {
        let taught = || match self.table.lesson.read().as_ref()?.command? {
            Command::Act(action, _) => Some(action),
            _ => None,
        };
        self.armed.get().or_else(taught).unwrap_or(Action::Attack)
    }

    pub fn command_at(self, figure: Figure) -> Option<Command> {
        let command = Command::Act(self.action(), figure);
        self.table.offers(command).then_some(command)
    }

    pub fn subject_at(self, square: Square) -> Option<Subject> {
        let table = self.table;
        if let Some(figure) = table.figure_at(square) {
            return Some(self.command_at(figure).map_or(Subject::Figure(figure), Subject::Play));
        }
        let plays = [Command::Operate(square), Command::Move(square)];
        let play = plays.into_iter().find(|play| self.armed.get().is_none() && table.offers(*play));
        let feature = || Some(Subject::Card(Card::Feature(table.feature_at(square)?.id)));
        play.map(Subject::Play).or_else(feature)
    }

    /// A move that costs nothing that Undo couldn't give back, and so needs no preview.
    pub fn is_plain_move(self, command: Command) -> bool {
        let Command::Move(square) = command else { return false };
        !self.table.reach.read().iter().any(|reach| reach.square == square && reach.harmful)
    }

    /// A finger can't hover, so its first press previews whatever can't be undone.
    pub fn press(self, square: Square, previewed: bool) {
        let subject = self.subject_at(square);
        let again = subject == self.picked.get();
        match subject {
            Some(Subject::Play(command)) if previewed || again || self.is_plain_move(command) => {
                self.play(command);
            }
            Some(subject) if !again => self.pick(subject),
            _ => self.clear(),
        }
    }

    pub fn pick(self, subject: Subject) {
        sound::play(Cue::Tap);
        self.table.stage.clear();
        self.hint.set(None);
        self.picked.set(Some(subject));
    }

    /// Readies an action, and previews it at once if it has only one target. Pressed again, it
    /// plays that preview or is put away.
    pub fn arm(self, action: Action) {
        if self.armed.get() == Some(action) {
            return match self.picked.get() {
                Some(Subject::Play(command)) => self.play(command),
                _ => self.clear(),
            };
        }
        self.clear();
        let plays = self.plays_of(action);
        self.armed.set((!plays.is_empty()).then_some(action));
        match plays[..] {
            [] => self.pick(Subject::Action(action)),
            [only] => self.pick(Subject::Play(only)),
            _ => sound::play(Cue::Tap),
        }
    }

    pub fn plays_of(self, action: Action) -> Vec<Command> {
        let is_play = |option: &Command| matches!(option, Command::Act(it, _) if *it == action);
        self.table.options.read().iter().copied().filter(is_play).collect()
    }

    /// Why an action can't be taken now.
    pub fn obstacle(self, action: Action) -> Option<&'static str> {
        let actions = self.table.actions.read();
        let blocked = actions.iter().find(|sheet| sheet.action == action)?.blocked;
        blocked.or_else(|| self.plays_of(action).is_empty().then(|| self.not_now()))
    }

    pub fn not_now(self) -> &'static str {
        if self.table.is_turn() {
            "Follow the tutorial’s step first"
        } else {
            "Wait for your turn"
        }
    }

    pub fn why_no_undo(self) -> Option<&'static str> {
        if !self.table.is_turn() || self.table.lesson.read().is_some() {
            return Some(self.not_now());
        }
        let can_undo = self.table.controller.with_game(|game| game.can_undo());
        (can_undo != Some(true)).then_some("Nothing to undo since the last roll or reveal")
    }

    pub fn undo(self) {
        match self.why_no_undo() {
            Some(reason) => toast::show(reason),
            None => self.play(Command::Undo),
        }
    }

    /// Asks for a hint, or plays the one on show.
    pub fn follow_hint(self) {
        let shown = self.hint.read().as_ref().map(|hint| hint.command);
        match shown {
            Some(command) => self.play(command),
            None => {
                self.clear();
                self.hint.set(self.think());
            }
        }
    }

    pub fn think(self) -> Option<Hint> {
        let think = |game: &Game| emberdeep_bot::hint(game.view(), &game.prompt(), game.options());
        self.table.controller.with_game(think).flatten()
    }

    pub fn play(self, command: Command) {
        self.clear();
        self.sheet.set(None);
        self.cursor.set(None);
        self.table.controller.play(command);
    }

    pub fn clear(self) {
        self.table.stage.clear();
        self.armed.set(None);
        self.picked.set(None);
        self.hovered.set(None);
        self.hint.set(None);
    }
}
