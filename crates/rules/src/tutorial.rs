//! The guided first adventure. Its dice and cards are fixed, and each lesson accepts one command.

use crate::{
    AdventureId, Command, Difficulty, Edition, EncounterId, Game, HeroId, HeroRecord, Quest,
    Script, Setup, TileId, TreasureId,
};

/// One step of the tutorial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// From 1.
    pub step: usize,
    pub of: usize,
    pub title: &'static str,
    pub text: &'static str,
    /// The one command that the board accepts now.
    pub command: Option<Command>,
    /// Nothing is left to teach.
    pub finished: bool,
}

/// An edition's lessons, and the dice and cards that they count on.
#[derive(Clone, Copy)]
pub(crate) struct Tutorial {
    /// A title, a text and a command. The last two are given in the Study.
    pub lessons: &'static [(&'static str, &'static str, Option<Command>)],
    pub xp: i32,
    pub rolls: &'static [u8],
    pub tiles: &'static [TileId],
    pub encounters: &'static [EncounterId],
    pub treasures: &'static [TreasureId],
}

impl Tutorial {
    pub fn lesson(&self, index: usize) -> Option<Lesson> {
        let &(title, text, command) = self.lessons.get(index)?;
        let (step, of) = (index + 1, self.lessons.len());
        Some(Lesson { step, of, title, text, command, finished: step == of })
    }

    pub fn lesson_in_the_study(&self, has_upgraded: bool) -> Option<Lesson> {
        self.lesson(self.lessons.len() - if has_upgraded { 1 } else { 2 })
    }
}

pub(crate) fn is_tutorial(quest: Quest) -> bool {
    quest == Quest::Adventure(AdventureId::TUTORIAL)
}

/// What the game teaches now, if it is the tutorial.
pub(crate) fn lesson_of(game: &Game) -> Option<Lesson> {
    game.view().edition.tutorial.lesson(game.commands.made()).filter(|_| is_tutorial(game.quest()))
}

pub(crate) fn taught_command(game: &Game) -> Option<Command> {
    lesson_of(game)?.command
}

pub(crate) fn setup() -> Setup {
    let tutorial = Edition::CURRENT.tutorial;
    let party = vec![HeroRecord::new(HeroId::QUINN)];
    let mut setup =
        Setup::new(Quest::Adventure(AdventureId::TUTORIAL), Difficulty::Normal, 0, party);
    setup.xp = tutorial.xp;
    setup.script = Script {
        rolls: tutorial.rolls.to_vec(),
        tiles: tutorial.tiles.to_vec(),
        encounters: tutorial.encounters.to_vec(),
        treasures: tutorial.treasures.to_vec(),
        ..Script::default()
    };
    setup
}
