//! The guided first adventure. Its dice and cards are fixed, and each lesson accepts one command.

use crate::content::tutorial::{LessonDef, Task};
use crate::{
    Action, Command, Difficulty, Edition, Figure, HeroRecord, Quest, Script, Setup, Square,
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

pub(crate) fn lesson(edition: Edition, index: usize) -> Option<Lesson> {
    let tutorial = &edition.rules().tutorial;
    let &LessonDef { title, text, task } = tutorial.lessons.get(index)?;
    let command = task.map(|task| match task {
        Task::Move(x, y) => Command::Move(Square::new(x, y)),
        Task::March(x, y) => Command::March(Square::new(x, y)),
        Task::Attack(serial) => Command::Act(Action::Attack, Figure::Monster(serial)),
        Task::Power(power, serial) => Command::Act(Action::Power(power), Figure::Monster(serial)),
        Task::Shove(serial) => Command::Shove(serial),
        Task::Give => Command::Give(tutorial.hero),
        Task::Continue => Command::Continue,
        Task::EndTurn => Command::EndTurn,
    });
    let (step, of) = (index + 1, tutorial.lessons.len());
    Some(Lesson { step, of, title, text, command, finished: step == of })
}

pub(crate) fn lesson_in_the_study(edition: Edition, has_upgraded: bool) -> Option<Lesson> {
    lesson(edition, edition.tutorial.lessons.len() - if has_upgraded { 1 } else { 2 })
}

pub(crate) fn is_tutorial(setup: &Setup) -> bool {
    setup.quest == Quest::Adventure(setup.edition.tutorial.adventure)
}

pub(crate) fn setup() -> Setup {
    let tutorial = &Edition::current().rules().tutorial;
    let party = vec![HeroRecord::new(tutorial.hero)];
    let mut setup = Setup::new(Quest::Adventure(tutorial.adventure), Difficulty::Normal, 0, party);
    setup.xp = tutorial.xp;
    setup.script = Script {
        rolls: tutorial.rolls.clone(),
        tiles: tutorial.tiles.clone(),
        encounters: tutorial.encounters.clone(),
        treasures: tutorial.treasures.clone(),
        ..Script::default()
    };
    setup
}
