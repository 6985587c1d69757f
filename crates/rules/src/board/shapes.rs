//! The patterns of squares that a monster can mark.

use super::layout::Board;
use crate::Square;
use crate::content::tactics::Shape;

impl Shape {
    /// Whether it is laid round the square aimed at, rather than out from its maker.
    pub fn is_thrown(self) -> bool {
        matches!(self, Self::Blast(_) | Self::Cross(_) | Self::Rain)
    }

    /// Whether it takes in `square` when aimed from one square at another, if no wall is in the way.
    pub fn covers(self, from: Square, aim: Square, square: Square) -> bool {
        let gap = |one: Square, other: Square| {
            (i32::from(other.x) - i32::from(one.x), i32::from(other.y) - i32::from(one.y))
        };
        let ((aim_x, aim_y), (x, y)) = (gap(from, aim), gap(from, square));
        let distance = from.distance(square);
        match self {
            Self::Line(length) => {
                (1..=length.into()).contains(&distance)
                    && (x, y) == (aim_x.signum() * distance, aim_y.signum() * distance)
            }
            Self::Cone(length) => {
                let (ahead, aside) = if aim_x.abs() > aim_y.abs() {
                    (x * aim_x.signum(), y)
                } else {
                    (y * aim_y.signum(), x)
                };
                (1..=length.into()).contains(&ahead) && aside.abs() < ahead
            }
            Self::Arc => distance == 1 && (x - aim_x).abs() + (y - aim_y).abs() <= 1,
            Self::Around(radius) => (1..=radius.into()).contains(&distance),
            Self::Ring(radius) => distance == i32::from(radius),
            Self::Blast(radius) => aim.distance(square) <= radius.into(),
            Self::Cross(length) => {
                aim.distance(square) <= length.into() && (square.x == aim.x || square.y == aim.y)
            }
            Self::Rain => square == aim,
        }
    }

    /// How far it reaches from its maker or, if it is thrown, from the square aimed at.
    pub fn extent(self) -> u8 {
        match self {
            Self::Line(extent)
            | Self::Cone(extent)
            | Self::Around(extent)
            | Self::Ring(extent)
            | Self::Blast(extent)
            | Self::Cross(extent) => extent,
            Self::Arc => 1,
            Self::Rain => 0,
        }
    }
}

impl Board {
    /// The floor that a shape takes in, row by row. Walls give shelter.
    pub fn squares_of(&self, shape: Shape, from: Square, aim: Square) -> Vec<Square> {
        let centre = if shape.is_thrown() { aim } else { from };
        let extent = i16::from(shape.extent());
        let mut squares = Vec::new();
        for dy in -extent..=extent {
            for dx in -extent..=extent {
                let square = centre.offset((dx, dy));
                if shape.covers(from, aim, square)
                    && self.is_floor(square)
                    && self.sees(centre, square, |_| false)
                {
                    squares.push(square);
                }
            }
        }
        squares
    }
}
