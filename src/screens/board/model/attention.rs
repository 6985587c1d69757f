//! Which squares the camera should keep in sight. In every list the most important comes last.

use emberdeep_rules::{Event, Figure, MonsterSheet, Square};

use super::geometry::{index_in, offset, signpost};
use super::selection::{Selection, Subject};
use super::situation::Situation;

/// About one move, in squares.
const NEAR: i32 = 6;
/// From one end of a room to the other.
const ROOM: i32 = 7;
/// From outside an arena to its far wall.
const ARENA: i32 = 9;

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
            &(Event::Spawned { figure: Figure::Monster(serial) }
            | Event::Enraged { figure: Figure::Monster(serial) }
            | Event::Defeated { figure: Figure::Monster(serial) }),
        ) => {
            let monster = situation.monster(serial);
            [monster.map(head), monster.map(|monster| monster.square)]
        }
        Some(
            &(Event::Moved { figure, .. }
            | Event::Damaged { figure, .. }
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
    if !has_rooms(situation) {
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
    let farthest_first = situation.nearest_first(squares, |square| *square).into_iter().rev();
    Some(farthest_first.chain(threats(situation)).chain([hero]).collect())
}

fn has_rooms(situation: &Situation) -> bool {
    !situation.exits.is_empty() || situation.tiles.last().is_some_and(|tile| tile.id.is_set_piece())
}

pub fn is_fight_playing(situation: &Situation) -> bool {
    situation.is_animating && !situation.monsters.is_empty() && has_rooms(situation)
}

/// The corners of the tiles of the room last laid, if the hero is in it.
pub fn room(situation: &Situation) -> Vec<Square> {
    let first = situation.tiles.iter().rposition(|tile| tile.part == 0).unwrap_or(0);
    let (tiles, hero) = (&situation.tiles[first..], situation.active_square());
    if !tiles.iter().any(|tile| hero.is_some_and(|hero| index_in(tile, hero).is_some())) {
        return Vec::new();
    }
    tiles.iter().flat_map(|tile| [tile.origin, offset(tile.origin, 3, 3)]).collect()
}

/// A villain stands a square taller than its own.
fn head(monster: &MonsterSheet) -> Square {
    offset(monster.square, 0, -i16::from(monster.kind.is_villain()))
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

/// The monsters that are near the active hero, then any villain, then those that act when this turn ends.
fn threats(situation: &Situation) -> Vec<Square> {
    let Some(hero) = situation.active_square() else { return Vec::new() };
    let within =
        |reach| situation.monsters.iter().filter(move |it| hero.distance(it.square) <= reach);
    let near = within(NEAR).map(|monster| monster.square).collect();
    let near = situation.nearest_first(near, |square| *square).into_iter().rev();
    let is_pressing = |monster: &&MonsterSheet| {
        let acts_now = situation.intent(monster.serial).is_some_and(|intent| intent.acts_now);
        has_rooms(situation) && (acts_now || monster.kind.is_villain())
    };
    let pressing = within(ARENA).filter(is_pressing).flat_map(|it| [head(it), it.square]);
    near.chain(pressing).collect()
}
