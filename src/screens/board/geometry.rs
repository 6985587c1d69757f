//! Where squares lie in the drawn dungeon.

use emberdeep_rules::Square;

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
