//! Which squares the camera should keep in sight. In every list the most important comes last.

use emberdeep_rules::{Event, Figure, Square};

use super::geometry::{offset, signpost};
use super::selection::{Selection, Subject};
use super::situation::Situation;

/// About one move, in squares.
const NEAR: i32 = 6;
/// From one end of a room to the other.
const ROOM: i32 = 7;

/// Where the event being shown takes place, or else the hero's surroundings.
pub fn scene(
    situation: &Situation,
    event: Option<&Event>,
    walker: Option<(Figure, Square)>,
) -> Vec<Square> {
    let at = |figure: Figure| situation.drawn_at(figure, walker);
    let squares = match event {
        Some(&Event::TileLaid { origin, .. }) => {
            [Some(offset(origin, 1, 1)), Some(offset(origin, 2, 2))]
        }
        Some(&Event::Attacked { attacker, target, .. }) => [at(attacker), at(target)],
        Some(
            &(Event::Moved { figure, .. }
            | Event::Spawned { figure }
            | Event::Damaged { figure, .. }
            | Event::Enraged { figure }
            | Event::Marked { figure, .. }
            | Event::MarkLanded { figure, .. }),
        ) => [None, at(figure)],
        Some(Event::Marched { .. } | Event::Entered { .. }) => [None, situation.active_square()],
        Some(_) => [None, None],
        None => [threats(situation).pop(), situation.active_square()],
    };
    squares.into_iter().flatten().collect()
}

/// What a turn in a dungeon of rooms should open on: the fight, or else the ways on.
pub fn stage(situation: &Situation) -> Option<Vec<Square>> {
    let hero =
        situation.active_square().filter(|_| situation.is_turn() && !situation.is_animating)?;
    if situation.exits.is_empty() && !situation.tiles.last()?.id.is_set_piece() {
        return None;
    }
    let mut squares: Vec<Square> =
        situation.monsters.iter().map(|monster| monster.square).collect();
    if squares.is_empty() {
        squares.extend(situation.exits.iter().map(signpost));
    } else {
        squares.extend(situation.heroes.iter().map(|hero| hero.square));
    }
    squares.retain(|square| hero.distance(*square) <= ROOM);
    Some(
        situation
            .nearest_first(squares, |square| *square)
            .into_iter()
            .rev()
            .chain([hero])
            .collect(),
    )
}

/// What no panel may hide while the game waits for the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attention {
    /// Kept clear if they are in sight, but not sought out.
    pub bystanders: Vec<Square>,
    /// What the player is choosing among, or is being pointed to.
    pub subjects: Vec<Square>,
    /// An action is waiting for its target, so the camera may draw back to show them all.
    pub is_aiming: bool,
}

pub fn attention(situation: &Situation, selection: &Selection) -> Attention {
    if situation.is_animating {
        return Attention::default();
    }
    let pointed = match selection.picked {
        Some(Subject::Play(command)) => situation.square_of(command),
        Some(Subject::Figure(figure)) => situation.view.square_of(figure),
        _ => selection.cursor.or_else(|| situation.square_of(selection.advised(situation)?)),
    };
    let uses = match selection.readied() {
        Some(Subject::Action(action)) => situation.uses_of(action),
        Some(_) => situation.shoves(),
        None => Vec::new(),
    };
    let targets = uses.into_iter().filter_map(|command| situation.square_of(command));
    Attention {
        bystanders: threats(situation).into_iter().chain(situation.active_square()).collect(),
        subjects: targets.chain(pointed).collect(),
        is_aiming: selection.armed.is_some(),
    }
}

/// The monsters that are near the active hero.
fn threats(situation: &Situation) -> Vec<Square> {
    let Some(hero) = situation.active_square() else { return Vec::new() };
    let squares = situation.monsters.iter().map(|monster| monster.square);
    let near = squares.filter(|square| hero.distance(*square) <= NEAR).collect();
    situation.nearest_first(near, |square| *square).into_iter().rev().collect()
}
