//! Who says what, and when.
//!
//! Every line belongs to a milestone that a game passes once: the fifth tile, the tenth kill. So nothing need be
//! remembered, or saved, for nothing to be said twice.

use std::sync::Arc;

use crate::content::edition::Edition;
use crate::content::ids::{HeroId, MonsterId};
use crate::content::lines::Saying;
use crate::setup::Quest;
use crate::sheets::MonsterSheet;
use crate::view::View;

/// A dungeon no deeper than this is a lesson or a single fight, and has no story of its own.
const SHALLOW: u8 = 2;
const KILLS_REMARKED: [u16; 3] = [3, 9, 16];
const LONG_DAY: u16 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speaker {
    Hero(HeroId),
    Villain { kind: MonsterId, enraged: bool },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub speaker: Speaker,
    pub text: &'static str,
}

/// Follows a game from the view that it was opened at.
pub struct Teller {
    heard: Arc<View>,
    /// With the turn that it is said in.
    said: Option<(Line, u16)>,
}

impl Teller {
    pub fn new(opening: Arc<View>) -> Self {
        Self { heard: opening, said: None }
    }

    /// The line to show now, which stays through the next turn or until the party moves on.
    /// What Undo could take back waits until it can't.
    pub fn follow(&mut self, view: &Arc<View>, can_undo: bool) -> Option<Line> {
        if !can_undo {
            let before = std::mem::replace(&mut self.heard, Arc::clone(view));
            let said = villains_line(&before, view).map(|line| (line, view.turn())).or_else(|| {
                // On a phone a line takes the log's place, so it waits while the log tells of a new level.
                let wait = u16::from(newly_levelled(&before, view).is_some());
                Some((heroes_line(&before, view)?, view.turn().saturating_add(wait)))
            });
            let lingering = self.said.filter(|_| before.tally().tiles == view.tally().tiles);
            self.said = said.or(lingering);
        }
        self.said.take_if(|(_, turn)| view.turn() > turn.saturating_add(1));
        self.said.filter(|&(_, turn)| turn <= view.turn()).map(|(line, _)| line)
    }
}

impl Quest {
    /// One of the four lines of its story, from 0.
    pub fn beat(self, nth: usize) -> Option<&'static str> {
        let beats = match self {
            Self::Adventure(adventure) => adventure.latest().beats?,
            Self::Descent(depth) => {
                let stock = &Edition::current().rules().descents.beats;
                stock[usize::from(depth).checked_rem(stock.len())?]
            }
        };
        beats.get(nth).map(|beat| beat.0)
    }
}

impl MonsterId {
    /// What a villain is known as. Empty for any other monster.
    pub fn epithet(self) -> &'static str {
        self.latest().lines.as_ref().map_or("", |lines| lines.epithet.0)
    }
}

fn villain(view: &View) -> Option<MonsterSheet> {
    view.sheets().monsters().into_iter().find(|monster| monster.kind.is_villain())
}

fn villains_line(before: &View, after: &View) -> Option<Line> {
    let (was, is) = (villain(before), villain(after));
    let MonsterSheet { kind, enraged, .. } = *is.as_ref().or(was.as_ref())?;
    let lines = kind.latest().lines.as_ref()?;
    let is_up = |villain: &Option<MonsterSheet>| villain.as_ref().is_some_and(|it| it.health > 0);
    let text = match &was {
        None => lines.entrance,
        Some(_) if is_up(&was) && !is_up(&is) => lines.last_words,
        Some(was) if enraged && !was.enraged => lines.rage,
        // In an Expedition it is there from the start, and waits for the first turn to end.
        Some(_) if before.turn() == 1 && after.turn() > 1 && after.is_floor() => lines.entrance,
        Some(_) => return None,
    };
    Some(Line { speaker: Speaker::Villain { kind, enraged }, text: text.0 })
}

fn newly_levelled(before: &View, after: &View) -> Option<HeroId> {
    let mut standing = after.sheets().heroes().into_iter().filter(|hero| hero.health > 0);
    let hero =
        standing.find(|hero| before.record(hero.id).is_some_and(|it| it.level() < hero.level))?;
    Some(hero.id)
}

fn heroes_line(before: &View, after: &View) -> Option<Line> {
    let (was, is) = (before.tally(), after.tally());
    let passes = |was: u16, is: u16, milestone: u16| was < milestone && milestone <= is;
    let is_news = is.tiles > was.tiles || is.kills > was.kills || is.turns > was.turns;
    let mut standing = after.sheets().heroes();
    standing.retain(|hero| hero.health > 0);
    let levelled = newly_levelled(before, after);
    if after.depth() <= SHALLOW || !is_news && levelled.is_none() {
        return None;
    }
    let by_turns =
        |count: u16| Some(standing.get(usize::from(count).checked_rem(standing.len())?)?.id);
    let remarks = |hero: HeroId| hero.latest().remarks.as_ref();
    let says = |hero, Saying(text)| Some(Line { speaker: Speaker::Hero(hero), text });
    // Each adventure starts at another place in a hero's stock of remarks.
    let pick = |stock: [Saying; 4], nth: usize| stock[(nth + ordinal(after)) % 4];

    if is.tiles > was.tiles {
        let hero = by_turns(is.tiles)?;
        return match occasion(after)? {
            Occasion::Beat(nth) => says(hero, Saying(after.quest().beat(nth)?)),
            Occasion::Lull(nth) => says(hero, pick(remarks(hero)?.lulls, nth)),
        };
    }
    if let Some(hero) = levelled {
        return says(hero, remarks(hero)?.levelled);
    }
    if let Some(nth) = KILLS_REMARKED.iter().position(|&kills| passes(was.kills, is.kills, kills)) {
        let hero = standing.iter().find(|hero| hero.id == before.active())?.id;
        return says(hero, pick(remarks(hero)?.kills, nth));
    }
    let hero = by_turns(is.kills).filter(|_| passes(was.turns, is.turns, LONG_DAY))?;
    says(hero, remarks(hero)?.weary)
}

/// What a quiet tile is a chance for, and how many such came before it.
enum Occasion {
    Beat(usize),
    Lull(usize),
}

/// Beats are spread over the quiet tiles, and the last comes just short of the goal. A room has its own line.
fn occasion(view: &View) -> Option<Occasion> {
    let last = usize::from(view.depth()) - 1;
    let (mut beats, mut lulls, mut occasion) = (0, 0, None);
    let tiles = view.sheets().tiles().into_iter().filter(|tile| tile.part == 0);
    for (place, tile) in tiles.enumerate().skip(1) {
        occasion = if tile.id.is_set_piece() || place > last {
            None
        } else if place == last {
            Some(Occasion::Beat(3))
        } else if beats < 3 && place > beats * (last - 1) / 3 {
            beats += 1;
            Some(Occasion::Beat(beats - 1))
        } else {
            lulls += 1;
            (lulls <= 4).then_some(Occasion::Lull(lulls - 1))
        };
    }
    occasion
}

fn ordinal(view: &View) -> usize {
    match view.quest {
        Quest::Adventure(adventure) => {
            view.edition.adventures().position(|it| it == adventure).unwrap_or(0)
        }
        Quest::Descent(depth) => depth.into(),
    }
}
