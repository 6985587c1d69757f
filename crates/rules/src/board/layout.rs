//! The tiles laid so far, and which squares join which.

use crate::grid::{STEPS, TILE_SIZE};
use crate::{Side, Square, TileId};
use std::sync::Arc;

/// A room counts as one, however many it is laid as.
pub(crate) const MAX_TILES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Laid {
    pub tile: TileId,
    pub origin: Square,
    /// Clockwise quarter turns from the layout as written.
    pub turns: u8,
    /// One bit for each open side, in the order of [`Side::ALL`].
    pub open: u8,
    /// Likewise, the open sides that no longer lead anywhere new.
    pub sealed: u8,
    /// Which tile of its layout it is, counted row by row from the way in.
    pub part: u8,
    /// Its layout's left and right are swapped.
    pub mirrored: bool,
}

impl Laid {
    pub fn is_open(self, side: Side) -> bool {
        self.open & 1 << side as u8 != 0
    }

    /// Whether a tile could still be laid beyond this side, if none is there.
    pub fn leads_on(self, side: Side) -> bool {
        self.open & !self.sealed & 1 << side as u8 != 0
    }

    pub fn holds(self, square: Square) -> bool {
        square.tile_origin() == self.origin
    }

    pub fn centre(self) -> Square {
        self.origin.offset((1, 1))
    }

    /// The middle two squares of a side, which are floor whenever it opens out of the layout.
    pub fn doorway(self, side: Side) -> [Square; 2] {
        let offsets = [[(1, 0), (2, 0)], [(3, 1), (3, 2)], [(1, 3), (2, 3)], [(0, 1), (0, 2)]];
        offsets[side as usize].map(|offset| self.origin.offset(offset))
    }

    /// Row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..TILE_SIZE * TILE_SIZE)
            .map(move |at| self.origin.offset((at % TILE_SIZE, at / TILE_SIZE)))
    }

    pub fn glyph(self, square: Square) -> u8 {
        let (mut x, mut y) = (square.x.rem_euclid(TILE_SIZE), square.y.rem_euclid(TILE_SIZE));
        for _ in 0..self.turns % 4 {
            (x, y) = (y, TILE_SIZE - 1 - x);
        }
        let x = if self.mirrored { TILE_SIZE - 1 - x } else { x };
        self.tile.glyph(self.part, x as usize, y as usize)
    }

    /// Which ways its layout's tiles run from the way in: ahead, and across.
    pub fn axes(self) -> (Side, Side) {
        let ahead = Side::North.turned(self.turns);
        (ahead, ahead.turned(if self.mirrored { 3 } else { 1 }))
    }

    /// Where a tile of its layout lies, if this one is the first.
    pub fn origin_of(self, part: u8) -> Square {
        let ((ahead, across), width) = (self.axes(), self.tile.width());
        let row = (0..part / width).fold(self.origin, |at, _| at.across(ahead));
        (0..part % width).fold(row, |at, _| at.across(across))
    }

    /// Whether another tile of its layout lies beyond this side.
    fn is_inner(self, side: Side) -> bool {
        let ((ahead, across), width) = (self.axes(), self.tile.width());
        match side {
            _ if side == ahead => self.part + width < self.tile.parts(),
            _ if side == across => self.part % width + 1 < width,
            _ if side == ahead.opposite() => self.part >= width,
            _ => !self.part.is_multiple_of(width),
        }
    }

    fn is_floor(self, square: Square) -> bool {
        let in_doorway = |side: Side| {
            self.is_open(side)
                && square.borders(side)
                && !square.borders(side.turned(1))
                && !square.borders(side.turned(3))
                && !(self.tile.is_shaped() && self.is_inner(side))
        };
        self.glyph(square) != b'#' || Side::ALL.into_iter().any(in_doorway)
    }
}

/// The square of a layout's letter.
pub(crate) fn post(parts: &[Laid], glyph: u8) -> Option<Square> {
    parts.iter().find_map(|laid| laid.squares().find(|&square| laid.glyph(square) == glyph))
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    floor: bool,
    /// One bit for each of [`STEPS`] that no wall bars.
    pub links: u8,
}

#[derive(Debug)]
pub(super) struct Layout {
    tiles: Vec<Laid>,
    /// The cells span the tiles and one square of rock all round.
    corner: Square,
    width: usize,
    pub cells: Vec<Cell>,
    /// Floor squares along open sides that no tile meets.
    edges: Vec<(Square, Side)>,
}

/// Shared between snapshots, since it changes only when a tile is laid.
#[derive(Clone, Debug)]
pub(crate) struct Board(pub(super) Arc<Layout>);

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.tiles() == other.tiles()
    }
}

impl TryFrom<Vec<Laid>> for Board {
    type Error = &'static str;

    fn try_from(tiles: Vec<Laid>) -> Result<Self, Self::Error> {
        let places = tiles.iter().filter(|laid| laid.part == 0).count();
        if !(1..=MAX_TILES).contains(&places) || tiles.len() > 4 * MAX_TILES {
            return Err("the dungeon must have 1 to 200 tiles");
        }
        for (count, laid) in tiles.iter().enumerate() {
            let earlier =
                |origin: Square| tiles[..count].iter().find(|other| other.origin == origin);
            let neighbours = || {
                Side::ALL
                    .into_iter()
                    .filter_map(|side| Some((side, earlier(laid.origin.across(side))?)))
            };
            let joins = if count == 0 {
                laid.origin == Square::new(0, 0)
            } else {
                neighbours().any(|(side, _)| laid.is_open(side))
            };
            let matches = neighbours()
                .all(|(side, other)| laid.is_open(side) == other.is_open(side.opposite()));
            if !joins
                || !matches
                || earlier(laid.origin).is_some()
                || laid.turns > 3
                || laid.open > 15
                || laid.sealed > 15
                || laid.part >= laid.tile.parts()
                || laid.mirrored && !laid.tile.is_shaped()
            {
                return Err("the dungeon's tiles do not join up");
            }
        }
        Ok(Self::of(tiles))
    }
}

impl Board {
    pub fn new(start: TileId) -> Self {
        let open = start.latest().exits.iter().fold(0, |open, &side| open | 1 << side as u8);
        Self::of(vec![Laid {
            tile: start,
            origin: Square::new(0, 0),
            turns: 0,
            open,
            sealed: 0,
            part: 0,
            mirrored: false,
        }])
    }

    fn of(tiles: Vec<Laid>) -> Self {
        let (mut low, mut high) = (Square::new(0, 0), Square::new(0, 0));
        for Laid { origin, .. } in &tiles {
            low = Square::new(low.x.min(origin.x), low.y.min(origin.y));
            high = Square::new(high.x.max(origin.x), high.y.max(origin.y));
        }
        let span = |low: i16, high: i16| (high - low + TILE_SIZE + 2) as usize;
        let width = span(low.x, high.x);
        let cells = vec![Cell::default(); width * span(low.y, high.y)];
        let mut layout =
            Layout { tiles, corner: low.offset((-1, -1)), width, cells, edges: Vec::new() };
        layout.link();
        Self(Arc::new(layout))
    }

    /// Lays a tile beyond this side of the tile under `from`. Sides that meet other tiles match them.
    pub fn lay(&mut self, tile: TileId, from: Square, side: Side) -> Laid {
        let origin = from.tile_origin().across(side);
        let turns = side as u8;
        let is_open = |side: &Side| match self.tile_at(origin.across(*side)) {
            Some(neighbour) => neighbour.is_open(side.opposite()),
            None => tile.latest().exits.iter().any(|exit| exit.turned(turns) == *side),
        };
        let open =
            Side::ALL.into_iter().filter(is_open).fold(0, |open, side| open | 1 << side as u8);
        let laid = Laid { tile, origin, turns, open, sealed: 0, part: 0, mirrored: false };
        *self = Self::of([self.tiles(), &[laid]].concat());
        laid
    }

    /// Lays every tile of a layout beyond this side of the tile under `from`, with no exit of its own.
    /// None if another tile is in the way.
    pub fn lay_parts(
        &mut self,
        tile: TileId,
        from: Square,
        side: Side,
        mirrored: bool,
    ) -> Option<Vec<Laid>> {
        let origin = from.tile_origin().across(side);
        let first = Laid { tile, origin, turns: side as u8, open: 0, sealed: 0, part: 0, mirrored };
        let origins: Vec<Square> = (0..tile.parts()).map(|part| first.origin_of(part)).collect();
        if origins.iter().any(|&origin| self.tile_at(origin).is_some()) {
            return None;
        }
        let part = |(part, &origin): (u8, &Square)| {
            let is_open = |side: &Side| {
                let beyond = origin.across(*side);
                origins.contains(&beyond)
                    || self.tile_at(beyond).is_some_and(|laid| laid.is_open(side.opposite()))
            };
            let open =
                Side::ALL.into_iter().filter(is_open).fold(0, |open, side| open | 1 << side as u8);
            Laid { origin, open, part, ..first }
        };
        let parts: Vec<Laid> = (0..).zip(&origins).map(part).collect();
        *self = Self::of([self.tiles(), &parts].concat());
        Some(parts)
    }

    /// Whether a room of two tiles could be laid beyond this side of the newest.
    pub fn has_room(&self, side: Side) -> bool {
        let next = self.tiles().last().map(|laid| laid.origin.across(side));
        next.is_some_and(|next| {
            [next, next.across(side)].iter().all(|&origin| self.tile_at(origin).is_none())
        })
    }

    /// Makes these sides of the newest tile the only ways on.
    pub fn set_exits(&mut self, sides: &[Side]) {
        let mut tiles = self.tiles().to_vec();
        for laid in &mut tiles {
            laid.sealed = laid.open;
        }
        if let Some(newest) = tiles.last_mut() {
            for &side in sides {
                newest.open |= 1 << side as u8;
                newest.sealed &= !(1 << side as u8);
            }
        }
        *self = Self::of(tiles);
    }

    /// Opens a side of the newest tile that has one to spare.
    pub fn breach(&mut self) {
        let mut tiles = self.tiles().to_vec();
        for laid in tiles.iter_mut().rev() {
            if let Some(side) =
                Side::ALL.into_iter().find(|&side| self.tile_at(laid.origin.across(side)).is_none())
            {
                laid.open |= 1 << side as u8;
                break;
            }
        }
        *self = Self::of(tiles);
    }

    /// Oldest first.
    pub fn tiles(&self) -> &[Laid] {
        &self.0.tiles
    }

    pub fn tile_at(&self, square: Square) -> Option<Laid> {
        self.0.tile_at(square)
    }

    pub fn edges(&self) -> &[(Square, Side)] {
        &self.0.edges
    }

    pub fn is_floor(&self, square: Square) -> bool {
        self.0.cell(square).floor
    }

    /// Whether one step leads from a square to the other, with no wall or corner in the way.
    pub fn joins(&self, from: Square, to: Square) -> bool {
        let step = STEPS.iter().position(|&step| from.offset(step) == to);
        step.is_some_and(|step| self.0.cell(from).links & 1 << step != 0)
    }
}

impl Layout {
    fn tile_at(&self, square: Square) -> Option<Laid> {
        let origin = square.tile_origin();
        self.tiles.iter().find(|laid| laid.origin == origin).copied()
    }

    pub fn index(&self, square: Square) -> Option<usize> {
        let x = usize::try_from(i32::from(square.x) - i32::from(self.corner.x)).ok()?;
        let y = usize::try_from(i32::from(square.y) - i32::from(self.corner.y)).ok()?;
        Some(y * self.width + x).filter(|&index| x < self.width && index < self.cells.len())
    }

    fn cell(&self, square: Square) -> Cell {
        self.index(square).map_or(Cell::default(), |index| self.cells[index])
    }

    /// The cell one of [`STEPS`] away from a floor cell, which the border of rock keeps in bounds.
    pub fn beside(&self, index: usize, step: usize) -> usize {
        let (dx, dy) = STEPS[step];
        index.wrapping_add_signed(isize::from(dx) + isize::from(dy) * self.width as isize)
    }

    fn link(&mut self) {
        let mut floors = Vec::with_capacity(self.tiles.len() * 16);
        for &laid in &self.tiles {
            let squares = laid.squares().filter(|&square| laid.is_floor(square));
            floors.extend(squares.filter_map(|square| Some((laid, square, self.index(square)?))));
        }
        for &(_, _, index) in &floors {
            self.cells[index].floor = true;
        }
        for &(laid, square, index) in &floors {
            for side in
                Side::ALL.into_iter().filter(|&side| laid.is_open(side) || !square.borders(side))
            {
                if self.cells[self.beside(index, side as usize)].floor {
                    self.cells[index].links |= 1 << side as u8;
                } else if square.borders(side)
                    && laid.leads_on(side)
                    && self.tile_at(square.across(side)).is_none()
                {
                    self.edges.push((square, side));
                }
            }
        }
        // A diagonal is open only when both ways round it are.
        for &(_, _, index) in &floors {
            for first in 0..4 {
                let second = (first + 1) % 4;
                let open = |index: usize, step: usize| self.cells[index].links & 1 << step != 0;
                let round = |a: usize, b: usize| open(index, a) && open(self.beside(index, a), b);
                if round(first, second) && round(second, first) {
                    self.cells[index].links |= 16 << first;
                }
            }
        }
    }
}
