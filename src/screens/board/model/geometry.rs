//! Where squares lie in the drawn dungeon.

use emberdeep_rules::{ExitSheet, Side, Square, TileSheet};

/// The side of a square in pixels before zooming; `--square` in the style sheets.
pub const SQUARE: i32 = 56;

/// The custom properties that place an element on a square.
pub fn placed(square: Square) -> String {
    format!("--x:{};--y:{}", square.x, square.y)
}

pub fn centre(square: Square) -> (i32, i32) {
    (i32::from(square.x) * SQUARE + SQUARE / 2, i32::from(square.y) * SQUARE + SQUARE / 2)
}

pub fn offset(square: Square, east: i16, south: i16) -> Square {
    Square { x: square.x.saturating_add(east), y: square.y.saturating_add(south) }
}

/// The value of a `data-square` attribute.
pub fn key(square: Square) -> String {
    format!("{},{}", square.x, square.y)
}

pub fn from_key(key: &str) -> Option<Square> {
    let (x, y) = key.split_once(',')?;
    Some(Square { x: x.parse().ok()?, y: y.parse().ok()? })
}

/// Whether `square` is a floor square of this tile.
pub fn is_floor(tile: &TileSheet, square: Square) -> bool {
    index_in(tile, square).is_some_and(|index| tile.floor[index])
}

/// A square's place among a tile's sixteen.
pub fn index_in(tile: &TileSheet, square: Square) -> Option<usize> {
    let along =
        |at: i16, from: i16| usize::try_from(at.checked_sub(from)?).ok().filter(|it| *it < 4);
    Some(along(square.y, tile.origin.y)? * 4 + along(square.x, tile.origin.x)?)
}

/// The two squares in the middle of an exit's side of its tile, from the north-west.
pub fn doorway(exit: &ExitSheet) -> [Square; 2] {
    let Square { x, y } = exit.square;
    [1, 2].map(|along| match exit.side {
        Side::North | Side::South => Square::new(x - x.rem_euclid(4) + along, y),
        Side::East | Side::West => Square::new(x, y - y.rem_euclid(4) + along),
    })
}

/// The first of the two squares just beyond an exit, which its sign spans.
pub fn signpost(exit: &ExitSheet) -> Square {
    let (east, south) = match exit.side {
        Side::North => (0, -1),
        Side::East => (1, 0),
        Side::South => (0, 1),
        Side::West => (-1, 0),
    };
    offset(doorway(exit)[0], east, south)
}
