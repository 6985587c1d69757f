//! What the one line under the dungeon tells, when no preview covers it.

use emberdeep_rules::Figure;

use super::situation::Situation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Telling {
    Lesson,
    Level,
    Mastery,
    Encounter,
    Roll,
    Room,
    Story,
    Tip,
    Log,
}

/// What there is to tell.
#[derive(Clone, Copy, Debug, Default)]
pub struct News {
    pub level: bool,
    pub mastery: bool,
    pub encounter: bool,
    pub roller: Option<Figure>,
    pub room: bool,
    pub story: bool,
    pub tip: bool,
}

/// A die is watched while it rolls. After that, what the player has just done comes first, and a monster's roll last.
pub fn telling(situation: &Situation, news: News) -> Telling {
    [
        (Telling::Roll, situation.is_animating && news.roller.is_some()),
        (Telling::Lesson, situation.lesson.is_some()),
        (Telling::Level, news.level),
        (Telling::Mastery, news.mastery),
        (Telling::Encounter, news.encounter),
        (Telling::Roll, matches!(news.roller, Some(Figure::Hero(_)))),
        (Telling::Room, news.room),
        (Telling::Story, news.story),
        (Telling::Tip, news.tip),
        (Telling::Roll, news.roller.is_some()),
    ]
    .into_iter()
    .find_map(|(telling, is_due)| is_due.then_some(telling))
    .unwrap_or(Telling::Log)
}
