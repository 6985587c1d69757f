//! Reduces a tile and its neighbours to what must be drawn round each square.

use emberdeep_rules::{Edge, Square, TileSheet};

use crate::screens::board::model::geometry::{index_in, is_floor, offset};

const STEPS: [(i16, i16); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Border {
    Open,
    Wall,
    /// An unexplored edge.
    Dark,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plan {
    pub origin: Square,
    /// Its rock is left bare for furniture.
    pub is_room: bool,
    /// Row by row: `None` for rock, else the borders to the north, east, south and west.
    pub squares: [Option<[Border; 4]>; 16],
}

impl Plan {
    pub fn of(tile: &TileSheet, all: &[TileSheet]) -> Self {
        let neighbours = STEPS.map(|(east, south)| {
            let origin = offset(tile.origin, 4 * east, 4 * south);
            all.iter().find(|other| other.origin == origin)
        });
        let border = |square, side: usize| {
            let next = offset(square, STEPS[side].0, STEPS[side].1);
            let open = match tile.sides[side] {
                _ if index_in(tile, next).is_some() => is_floor(tile, next),
                Edge::Unexplored => return Border::Dark,
                Edge::Wall => false,
                Edge::Open => neighbours[side].is_some_and(|other| is_floor(other, next)),
            };
            if open { Border::Open } else { Border::Wall }
        };
        let squares = std::array::from_fn(|index| {
            let square = offset(tile.origin, index as i16 % 4, index as i16 / 4);
            tile.floor[index].then(|| std::array::from_fn(|side| border(square, side)))
        });
        Self { origin: tile.origin, is_room: tile.id.is_set_piece(), squares }
    }

    pub fn seed(&self) -> u32 {
        (i32::from(self.origin.x) * 7919 + i32::from(self.origin.y) * 31).cast_unsigned()
    }
}
