//! The board's signals. Components read them through models, and change them only by sending an input.

use std::sync::Arc;
use std::time::Duration;

use emberdeep_rules::{Command, View};
use leptos::prelude::*;

use super::adviser::Adviser;
use super::model::input::{Input, Reaction, Sheet};
use super::model::selection::Selection;
use super::model::situation::Situation;
use super::model::targeting;
use crate::components::inspect::inspect;
use crate::components::toast;
use crate::platform::sound::{self, Cue};
use crate::play::{Controller, Stage};
use crate::table::{Table, use_table};

/// How long a new board has the network and the processor to itself.
const PICTURES_FIRST: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub struct Board {
    pub controller: Controller,
    pub stage: Stage,
    situation: Memo<Arc<Situation>>,
    selection: RwSignal<Selection>,
    adviser: Adviser,
    table: Table,
    /// The lowest first.
    sheets: RwSignal<Vec<Sheet>>,
}

pub fn use_board() -> Board {
    expect_context()
}

impl Board {
    pub fn provide(controller: Controller, first: Arc<View>) -> Self {
        let stage = controller.stage();
        let survey = move |last: Option<&Arc<Situation>>| {
            // The stage empties a moment before the board is taken down.
            let view =
                stage.view.get().unwrap_or_else(|| Arc::clone(last.map_or(&first, |it| &it.view)));
            let playthrough = controller.playthrough().read();
            let playthrough = playthrough.as_ref().filter(|_| !controller.is_watching());
            let game = playthrough.and_then(|it| it.game());
            let asking = game.filter(|_| controller.takes_commands());
            let lesson = playthrough.and_then(|it| it.lesson());
            let mut situation = Situation::new(view, asking, lesson, controller.busy());
            if let Some(game) = game.filter(|_| controller.has_company()) {
                situation.share(game, &|command| controller.may(command));
            }
            Arc::new(situation)
        };
        let board = Self {
            controller,
            stage,
            situation: Memo::new_with_compare(survey, |_, _| true),
            selection: RwSignal::default(),
            adviser: Adviser::new(controller),
            table: use_table(),
            sheets: RwSignal::default(),
        };
        provide_context(board);
        // A browser starts its audio slowly, and the first tap would wait for that.
        request_animation_frame(|| set_timeout(sound::prepare, PICTURES_FIRST));
        board
    }

    pub fn situation(self) -> Arc<Situation> {
        self.situation.get()
    }

    /// Part of the render model. What is drawn from it is redrawn only when its value changes.
    pub fn model<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&Situation) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| of(&self.situation()))
    }

    /// A [`model`](Self::model) that also follows the selection.
    pub fn selection_model<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&Situation, &Selection) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| of(&self.situation(), &self.selection.read()))
    }

    pub fn send(self, input: Input) {
        // The browser also sends pointer events to a board that has just been taken down.
        let Some(mut selection) = self.selection.try_get_untracked() else { return };
        if let (Input::Press { square, .. }, true) = (input, self.table.is_pinging.get_untracked())
        {
            return self.table.ping(square);
        }
        let situation = self.situation.get_untracked();
        match input {
            Input::Hint if selection.hint.is_none() && situation.awaits_advice() => {
                return self.show_hint_soon(situation);
            }
            Input::Hover(_) | Input::HoverAction(_) | Input::Unhover => {}
            _ => self.adviser.stop_waiting(),
        }
        let reactions = targeting::respond(&situation, &mut selection, input);
        if *self.selection.read_untracked() != selection {
            self.selection.set(selection);
        }
        reactions.into_iter().for_each(|reaction| self.react(reaction));
    }

    /// An untracked read, for the handler of an event.
    pub fn peek<T>(self, of: impl FnOnce(&Situation, &Selection) -> T) -> Option<T> {
        Some(of(&*self.situation.try_get_untracked()?, &self.selection.try_get_untracked()?))
    }

    /// Has the bot think while a finger is still on Hint.
    pub fn ponder(self) {
        if let Some(situation) = self.situation.try_get_untracked() {
            self.adviser.ponder(situation);
        }
    }

    fn show_hint_soon(self, asked: Arc<Situation>) {
        self.adviser.wait_for(Arc::clone(&asked), move || {
            if self.situation.try_get_untracked().is_some_and(|now| Arc::ptr_eq(&now, &asked)) {
                self.send(Input::Hint);
            }
        });
    }

    pub fn sheets(self) -> Vec<Sheet> {
        self.sheets.get()
    }

    pub fn close(self, sheet: Sheet) {
        self.sheets.try_update(|sheets| sheets.retain(|open| *open != sheet));
    }

    fn react(self, reaction: Reaction) {
        match reaction {
            Reaction::Play { walk, command } => {
                self.sheets.write().clear();
                self.controller.play_all(walk.map(Command::Move).into_iter().chain([command]));
            }
            Reaction::Refuse(reason) => toast::show(reason),
            Reaction::TapSound => sound::play(Cue::Tap),
            Reaction::DismissNotices => self.stage.dismiss_notices(),
            Reaction::ShowCard(card) => inspect(card),
            Reaction::Open(Sheet::Menu) if untrack(|| self.controller.is_watching()) => {}
            Reaction::Open(sheet) => {
                let mut sheets = self.sheets.write();
                // A look at a figure returns to the list that it was chosen from.
                sheets.retain(|open| *open == Sheet::Places && matches!(sheet, Sheet::Figure(_)));
                sheets.push(sheet);
            }
        }
    }
}
