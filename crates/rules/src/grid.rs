//! Squares and the sides of tiles.

use serde::{Deserialize, Serialize};

/// Squares along one side of a tile.
pub(crate) const TILE_SIZE: i16 = 4;

/// A square of the dungeon. `y` grows southwards, and the first tile's corner is (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square {
    pub x: i16,
    pub y: i16,
}

impl Square {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// Squares between the two as a king moves, whatever stands in the way.
    pub fn distance(self, other: Self) -> i32 {
        i32::from(self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)))
    }

    pub(crate) fn offset(self, (dx, dy): (i16, i16)) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// The north-west corner of the tile that this square would lie on.
    pub(crate) fn tile_origin(self) -> Self {
        Self::new(self.x - self.x.rem_euclid(TILE_SIZE), self.y - self.y.rem_euclid(TILE_SIZE))
    }

    /// The same square of the next tile over.
    pub(crate) fn across(self, side: Side) -> Self {
        let (dx, dy) = side.step();
        self.offset((dx * TILE_SIZE, dy * TILE_SIZE))
    }

    /// Whether the square lies along this side of its tile.
    pub(crate) fn borders(self, side: Side) -> bool {
        self.offset(side.step()).tile_origin() != self.tile_origin()
    }
}

/// One side of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    /// Clockwise from the north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    pub(crate) fn step(self) -> (i16, i16) {
        STEPS[self as usize]
    }

    pub(crate) fn turned(self, quarter_turns: u8) -> Self {
        Self::ALL[(self as usize + usize::from(quarter_turns)) % 4]
    }

    pub(crate) fn opposite(self) -> Self {
        self.turned(2)
    }
}

/// The four sides in order, then the diagonal that follows each. Straight steps come first so that paths look natural.
pub(crate) const STEPS: [(i16, i16); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
