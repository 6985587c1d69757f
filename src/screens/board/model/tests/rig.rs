use std::sync::Arc;

use emberdeep_rules::{AdventureId, Command, Difficulty, Game, Playthrough, SeededRun, Square};

use crate::screens::board::model::input::{Input, Reaction};
use crate::screens::board::model::preview::{self, Explanation};
use crate::screens::board::model::selection::Selection;
use crate::screens::board::model::situation::Situation;
use crate::screens::board::model::targeting;

/// A game that waits for the player, and what they have selected.
pub struct Player {
    pub situation: Situation,
    pub selection: Selection,
}

impl Player {
    pub fn at(playthrough: &Playthrough) -> Self {
        Self { situation: at_rest(playthrough), selection: Selection::default() }
    }

    pub fn send(&mut self, input: Input) -> Vec<Reaction> {
        if input == Input::Hint {
            self.situation.hint();
        }
        targeting::respond(&self.situation, &mut self.selection, input)
    }

    /// The last command that an input plays, if it plays any.
    pub fn plays(&mut self, input: Input) -> Option<Command> {
        commands(self.send(input)).pop()
    }

    /// What a mouse plays, by coming to a square and clicking it.
    pub fn clicks(&mut self, square: Square) -> Option<Command> {
        self.send(Input::Hover(square));
        self.plays(Input::Press { square, previewed: true })
    }

    pub fn preview(&self) -> Explanation {
        preview::preview(&self.situation, &self.selection).unwrap().1
    }
}

pub fn tap(square: Square) -> Input {
    Input::Press { square, previewed: false }
}

pub fn commands(reactions: Vec<Reaction>) -> Vec<Command> {
    let played = |reaction| match reaction {
        Reaction::Play { walk, command } => [walk.map(Command::Move), Some(command)],
        _ => [None, None],
    };
    reactions.into_iter().flat_map(played).flatten().collect()
}

pub fn at_rest(playthrough: &Playthrough) -> Situation {
    let game: &Game = playthrough.game().unwrap();
    Situation::new(Arc::new(game.view().clone()), Some(game), playthrough.lesson(), false)
}

/// Visits every decision of one game of each adventure, as the bot plays it.
pub fn each_decision(mut visit: impl FnMut(&Playthrough)) {
    for adventure in AdventureId::all() {
        let challenge = SeededRun::seeded(adventure, "board", Difficulty::Normal).unwrap();
        let mut playthrough = Playthrough::challenge(&challenge);
        while let Some(hint) = at_rest(&playthrough).hint() {
            visit(&playthrough);
            playthrough.apply(hint.command).unwrap();
        }
    }
}
