//! Marked squares and pushes, as they are drawn and told.

use emberdeep_rules::{
    Command, Figure, Forecast, MarkSheet, MonsterSheet, Prospect, ShoveSheet, Square,
};

use super::geometry::offset;
use super::selection::Selection;
use super::situation::Situation;

/// A square that one or more blows will fall on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MarkedSquare {
    pub square: Square,
    pub damage: i32,
    pub lands_now: bool,
}

/// Overlapping marks add up.
pub fn squares(marks: &[MarkSheet]) -> Vec<MarkedSquare> {
    let mut squares: Vec<MarkedSquare> = Vec::new();
    for &MarkSheet { damage, lands_now, squares: ref covered, .. } in marks {
        for &square in covered {
            match squares.iter_mut().find(|known| known.square == square) {
                Some(known) => {
                    known.damage += damage;
                    known.lands_now |= lands_now;
                }
                None => squares.push(MarkedSquare { square, damage, lands_now }),
            }
        }
    }
    squares
}

/// Those that show their damage: a few of each kind, where no figure's plate tells it.
pub fn numbered(situation: &Situation, squares: &[MarkedSquare]) -> Vec<MarkedSquare> {
    let mut numbered: Vec<MarkedSquare> = Vec::new();
    for marked in squares.iter().filter(|it| situation.figure_at(it.square).is_none()) {
        let tells_it = |other: &MarkedSquare| {
            (other.damage, other.lands_now) == (marked.damage, marked.lands_now)
                && other.square.distance(marked.square) <= 2
        };
        if !numbered.iter().any(tells_it) {
            numbered.push(*marked);
        }
    }
    numbered
}

/// A line from each maker to the nearest square of its mark.
pub fn tethers(situation: &Situation) -> Vec<Vec<Square>> {
    let tether = |mark: &MarkSheet| {
        let maker = situation.monster(mark.maker)?.square;
        let stride = |to: &&Square| maker.x.abs_diff(to.x) + maker.y.abs_diff(to.y);
        Some(vec![maker, *mark.squares.iter().min_by_key(stride)?])
    };
    situation.marks.iter().filter_map(tether).collect()
}

/// The marks that would strike a figure that stood on this square, each with its damage.
fn blows(
    situation: &Situation,
    figure: Figure,
    square: Square,
) -> impl Iterator<Item = (&MarkSheet, i32)> {
    let strikes = move |mark: &&MarkSheet| {
        mark.squares.contains(&square)
            && match figure {
                Figure::Monster(serial) => {
                    serial != mark.maker && !situation.view.walks_out_of(mark, serial)
                }
                Figure::Hero(_) => true,
            }
    };
    let marks = situation.marks.iter().filter(strikes);
    marks.map(move |mark| (mark, situation.view.blow_to(mark, figure)))
}

/// All that the marks would deal to a figure that stayed on this square.
pub fn toll(situation: &Situation, figure: Figure, square: Square) -> i32 {
    blows(situation, figure, square).map(|(_, damage)| damage).sum()
}

/// What the standing heroes would take between them if the turn ended now.
pub fn toll_now(situation: &Situation) -> i32 {
    let standing = situation.heroes.iter().filter(|hero| hero.health > 0);
    let blows = standing.flat_map(|hero| blows(situation, Figure::Hero(hero.id), hero.square));
    blows.filter(|(mark, _)| mark.lands_now).map(|(_, damage)| damage).sum()
}

/// "Wallop lands when this turn ends", and its like.
pub fn timing(mark: &MarkSheet) -> String {
    match mark.turns_left {
        0 => format!("{} lands when this turn ends", mark.name),
        1 => format!("{} lands after the next turn", mark.name),
        turns => format!("{} lands after {turns} more turns", mark.name),
    }
}

/// A line for each blow that would fall on a figure there.
pub fn warnings(situation: &Situation, figure: Figure, square: Square) -> Vec<String> {
    let warning = |(mark, damage)| match damage {
        0 => format!("Warded here: {}", timing(mark)),
        _ => format!("{damage} damage here: {}", timing(mark)),
    };
    blows(situation, figure, square).map(warning).collect()
}

/// What the command that is being considered would do to a monster that it moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Push {
    pub from: Square,
    pub stop: Square,
    /// The wall or the figure that stops it.
    pub hits: Option<Square>,
    /// Where its mark would go.
    pub mark: Vec<Square>,
}

pub fn pushes(situation: &Situation, selection: &Selection) -> Vec<Push> {
    let (considered, situation) = (selection.considered(situation), selection.vantage(situation));
    match considered {
        Some(Command::Shove(serial)) => shove(situation, serial).into_iter().collect(),
        Some(command @ Command::Act(..)) => {
            let forecasts = situation.view.forecast(command);
            let pushed = |monster| push_by_card(situation, monster, &forecasts);
            situation.monsters.iter().filter_map(pushed).collect()
        }
        _ => Vec::new(),
    }
}

fn shove(situation: &Situation, serial: u16) -> Option<Push> {
    let ShoveSheet { from, towards, collides, .. } = situation.view.shove(serial)?;
    if collides {
        return Some(Push { from, stop: from, hits: Some(towards), mark: Vec::new() });
    }
    let after = situation.view.outcomes(Command::Shove(serial)).pop()?.view.marks();
    let mark = after.into_iter().filter(|mark| mark.maker == serial).flat_map(|mark| mark.squares);
    Some(Push { from, stop: towards, hits: None, mark: mark.collect() })
}

fn push_by_card(
    situation: &Situation,
    monster: &MonsterSheet,
    forecasts: &[Forecast],
) -> Option<Push> {
    let (from, figure) = (monster.square, Figure::Monster(monster.serial));
    let mut results = forecasts.iter().filter(|it| it.target == figure).map(|it| it.result);
    let stop = results.find_map(|result| match result {
        Prospect::MoveTo(square) => Some(square),
        Prospect::Collide => Some(from),
        _ => None,
    })?;
    let (start, end) = if stop == from { (situation.active_square()?, from) } else { (from, stop) };
    let next = offset(stop, (end.x - start.x).signum(), (end.y - start.y).signum());
    let collides = stop == from || results.any(|result| result == Prospect::Collide);

    let marks = situation.marks.iter().filter(|it| it.maker == monster.serial && stop != from);
    let moved = |square: &Square| offset(*square, stop.x - from.x, stop.y - from.y);
    let mark = marks.flat_map(|mark| &mark.squares).map(moved).filter(|it| situation.is_floor(*it));
    Some(Push { from, stop, hits: collides.then_some(next), mark: mark.collect() })
}

/// Where a shove ends, in a few words.
pub fn push_outcome(situation: &Situation, serial: u16) -> Option<String> {
    situation.view.shove_outcome(serial)
}
