//! Which squares the camera should keep in sight. In every list the most important comes last.

use emberdeep_rules::{Event, Figure, MonsterSheet, Side, Square};

use super::floor;
use super::geometry::{index_in, offset, signpost};
use super::selection::Selection;
use super::situation::Situation;

/// About one move, in squares.
const NEAR: i32 = 6;
/// From outside a room to its far wall.
const ROOM: i32 = 9;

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
            | Event::Enraged { figure }
            | Event::Defeated { figure }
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

/// What the camera frames in a dungeon of rooms.
#[derive(Clone, PartialEq)]
pub struct Shot {
    /// The corners of the tiles of the room last laid, if the hero is in it.
    pub room: Vec<Square>,
    /// The fight, or else the ways on.
    pub squares: Vec<Square>,
}

/// While events play, the camera is set only as the party enters a room.
pub fn shot(situation: &Situation, event: Option<&Event>) -> Option<Shot> {
    let is_due = !situation.is_animating || matches!(event, Some(Event::Entered { .. }));
    let hero = situation.active_square().filter(|_| is_due && has_rooms(situation))?;
    let mut squares: Vec<Square> = situation.monsters.iter().map(|it| it.square).collect();
    // A room that is being entered has yet to show its monsters.
    if squares.is_empty() && !situation.is_animating {
        for exit in &situation.exits {
            // A sign is wider than a square.
            let beyond = i16::from(exit.side == Side::East) - i16::from(exit.side == Side::West);
            squares.extend([offset(signpost(exit), beyond, 0), signpost(exit)]);
        }
    } else {
        squares.extend(situation.heroes.iter().map(|hero| hero.square));
    }
    squares.retain(|square| hero.distance(*square) <= ROOM);
    let farthest_first = situation.nearest_first(squares, |square| *square).into_iter().rev();
    let squares = farthest_first.chain(threats(situation)).chain([hero]).collect();
    Some(Shot { room: room(situation, hero), squares })
}

pub fn has_rooms(situation: &Situation) -> bool {
    !situation.exits.is_empty() || situation.tiles.last().is_some_and(|tile| tile.id.is_set_piece())
}

fn room(situation: &Situation, hero: Square) -> Vec<Square> {
    let first = situation.tiles.iter().rposition(|tile| tile.part == 0).unwrap_or(0);
    let tiles = &situation.tiles[first..];
    if tiles.iter().all(|tile| index_in(tile, hero).is_none()) {
        return Vec::new();
    }
    tiles.iter().flat_map(|tile| [tile.origin, offset(tile.origin, 3, 3)]).collect()
}

/// What the player must see but did not press: a readied action's targets, the cursor, a hint's square.
pub fn sought(situation: &Situation, selection: &Selection) -> Vec<Square> {
    let uses = selection.readied().map(|means| means.uses(situation)).unwrap_or_default();
    let targets = uses.into_iter().filter_map(|command| situation.square_of(command)).collect();
    let targets = situation.nearest_first(targets, |square| *square).into_iter().rev();
    targets.chain(selection.cursor.or_else(|| floor::beacon(situation, selection))).collect()
}

/// The monsters that are near the active hero, then any villain and those that act when this turn ends.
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
    near.chain(within(ROOM).filter(is_pressing).map(|monster| monster.square)).collect()
}
