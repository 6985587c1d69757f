//! Marked squares and pushes, as they are drawn and told.

pub use emberdeep_rules::Push;
use emberdeep_rules::{Command, Figure, MarkSheet, Square};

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

/// All that the marks would deal to a figure that stayed on this square.
pub fn toll(situation: &Situation, figure: Figure, square: Square) -> i32 {
    situation.view.blows_on(figure, square).into_iter().map(|(_, damage)| damage).sum()
}

/// What the standing heroes would take between them if the turn ended now.
pub fn toll_now(situation: &Situation) -> i32 {
    let standing = situation.heroes.iter().filter(|hero| hero.health > 0);
    let blows =
        standing.flat_map(|hero| situation.view.blows_on(Figure::Hero(hero.id), hero.square));
    blows.filter(|(mark, _)| mark.lands_now).map(|(_, damage)| damage).sum()
}

pub fn surges_lost_now(situation: &Situation) -> i32 {
    let landing = situation.marks.iter().filter(|mark| mark.lands_now);
    landing.flat_map(|mark| situation.view.smashed_by(mark)).map(|(_, surges)| surges).sum()
}

/// "Wallop lands when this turn ends", and its like.
pub fn timing(mark: &MarkSheet) -> String {
    match mark.turns_left {
        0 => format!("{} lands when this turn ends", mark.name),
        1 => format!("{} lands after the next turn", mark.name),
        turns => format!("{} lands after {turns} more turns", mark.name),
    }
}

/// What is to come of a second wave on this square, and the damage for being in its way.
pub fn arrival(situation: &Situation, square: Square) -> Option<(String, i32)> {
    let wave = situation.view.wave()?;
    let &(kind, _) = wave.arrivals.iter().find(|&&(_, at)| at == square)?;
    Some((wave.warning(kind), wave.damage))
}

/// A line for each blow that would fall on a figure there, a wave's included.
pub fn warnings(situation: &Situation, figure: Figure, square: Square) -> Vec<String> {
    let warning = |(mark, damage): (MarkSheet, i32)| match damage {
        0 => format!("Warded here: {}", timing(&mark)),
        _ => format!("{damage} damage here: {}", timing(&mark)),
    };
    let blows = situation.view.blows_on(figure, square).into_iter().map(warning);
    blows.chain(arrival(situation, square).map(|(warning, _)| warning)).collect()
}

/// What the command that is being considered would do to the monsters that it moves.
pub fn pushes(situation: &Situation, selection: &Selection) -> Vec<Push> {
    let (considered, situation) = (selection.considered(situation), selection.vantage(situation));
    match considered {
        Some(command @ (Command::Shove(_) | Command::Act(..))) => {
            situation.view.preview().pushes(command)
        }
        _ => Vec::new(),
    }
}
