//! Line of sight.

use super::layout::Board;
use crate::Square;

impl Board {
    /// Whether a straight line of steps joins the squares without crossing an `opaque` one.
    /// The line is always drawn from the lesser square, which makes sight symmetric.
    pub fn sees(&self, one: Square, other: Square, opaque: impl Fn(Square) -> bool) -> bool {
        let (from, to) = (one.min(other), one.max(other));
        let length = from.distance(to);
        // A line that passes midway between two squares may take either.
        let is_clear = |tie_break: i32| {
            let along = |start: i16, end: i16, step: i32| {
                let travelled = 2 * step * (i32::from(end) - i32::from(start)) + length - tie_break;
                (i32::from(start) + travelled.div_euclid(2 * length)) as i16
            };
            let mut last = from;
            (1..=length).all(|step| {
                let next = Square::new(along(from.x, to.x, step), along(from.y, to.y, step));
                self.joins(std::mem::replace(&mut last, next), next)
                    && (next == to || !opaque(next))
            })
        };
        is_clear(0) || is_clear(1)
    }
}
