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

/// Two heroes whose packs are full of relics, and whose first draw is a sword.
fn laden() -> Playthrough {
    use emberdeep_rules::{Edition, HeroId, HeroRecord, Quest, Setup, TreasureId};
    let (edition, first) = (Edition::current(), AdventureId::all().next().unwrap());
    let relics = edition.relics().take(edition.pack_size);
    let load = |hero| {
        relics.clone().try_fold(HeroRecord::new(hero), |hero, card| hero.carrying(card)).unwrap()
    };
    let party = HeroId::all().take(2).map(load).collect();
    let mut setup = Setup::new(Quest::Adventure(first), Difficulty::Normal, 1, party);
    setup.script.treasures.extend(TreasureId::from_key("sword-1"));
    Playthrough::from_setup(setup).unwrap()
}

/// Visits every decision of one game of each adventure, and of one with full packs, as the bot plays it.
pub fn each_decision(mut visit: impl FnMut(&Playthrough)) {
    let seeded = |adventure| {
        Playthrough::seeded(&SeededRun::seeded(adventure, "board", Difficulty::Normal).unwrap())
    };
    for mut playthrough in AdventureId::all().map(seeded).chain([laden()]) {
        while let Some(hint) = at_rest(&playthrough).hint() {
            visit(&playthrough);
            playthrough.apply(hint.command).unwrap();
        }
    }
}
