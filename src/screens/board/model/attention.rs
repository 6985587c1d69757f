//! Which squares the camera should keep in sight. In every list the most important comes last.

use emberdeep_rules::{Event, Figure, Square};

use super::geometry::offset;
use super::selection::{Selection, Subject};
use super::situation::Situation;

/// About one move, in squares.
const NEAR: i32 = 6;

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
            | Event::Enraged { figure }),
        ) => [None, at(figure)],
        Some(_) => [None, None],
        None => [threats(situation).pop(), situation.active_square()],
    };
    squares.into_iter().flatten().collect()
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
    let uses = selection.armed.map(|action| situation.uses_of(action)).unwrap_or_default();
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
