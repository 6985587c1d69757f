//! Marked squares and pushes, as they are drawn and told.

use emberdeep_rules::{Command, Event, Figure, MarkSheet, Square};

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
        mark.squares.contains(&square) && Figure::Monster(mark.maker) != figure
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

/// The shove that is being considered.
#[derive(Clone, Debug, PartialEq)]
pub struct Push {
    pub from: Square,
    pub towards: Square,
    pub collides: bool,
    /// Where the monster's mark would go.
    pub mark: Vec<Square>,
}

pub fn push(situation: &Situation, selection: &Selection) -> Option<Push> {
    let command = selection.considered(situation)?;
    let Command::Shove(serial) = command else { return None };
    let shove = situation.view.shove(serial)?;
    let after = situation.view.outcomes(command).pop()?.view.marks();
    let mark = after.into_iter().find(|mark| mark.maker == serial && !shove.collides);
    let mark = mark.map(|mark| mark.squares).unwrap_or_default();
    Some(Push { from: shove.from, towards: shove.towards, collides: shove.collides, mark })
}

/// Where a shove ends, in a few words.
pub fn push_outcome(situation: &Situation, serial: u16) -> Option<String> {
    let shove = situation.view.shove(serial)?;
    let hazard = situation.feature_at(shove.towards).map(|feature| feature.id.name());
    let moves_mark = situation.marks.iter().any(|mark| mark.maker == serial);
    Some(match (shove.into, hazard) {
        (Some(other), _) => format!("Into {}", situation.view.name_of(other)),
        _ if shove.collides => "Into the wall".into(),
        (_, Some(feature)) => format!("Onto {feature}"),
        _ if moves_mark => "Back one square, with its mark".into(),
        _ => "Back one square".into(),
    })
}

/// The squares that flare as an event is shown.
pub fn flares(event: &Event) -> Vec<Square> {
    match event {
        Event::MarkLanded { squares, .. } | Event::FeaturesScattered { squares, .. } => {
            squares.clone()
        }
        Event::Collided { towards: square, .. } | Event::ThingSmashed { square, .. } => {
            vec![*square]
        }
        _ => Vec::new(),
    }
}
