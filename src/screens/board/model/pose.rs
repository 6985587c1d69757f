//! The camera's sums: which part of the dungeon a viewport shows.

use emberdeep_rules::{Square, TileSheet};

use super::geometry::{SQUARE, centre, offset};

const SIDE: f64 = SQUARE as f64;
/// At rest a square is never smaller than a fingertip.
const RESTING_SIDES: (f64, f64) = (46.0, 98.0);
const ZOOM_LIMITS: (f64, f64) = (0.35, 2.5);
/// The furthest that the camera draws back by itself.
const LEAST_FITTED_ZOOM: f64 = 0.5;
/// And the furthest that it does to show a whole fight, where squares must still be pressed.
const LEAST_STAGED_ZOOM: f64 = 0.6;
/// The nearest that it goes by itself, to fill a large viewport with a small room.
const MOST_STAGED_ZOOM: f64 = 1.9;
/// From a square's middle to past its token's badges, before zooming.
const CLEARANCE: f64 = 0.6 * SIDE;
/// The room that a usual preview takes, in pixels.
const PREVIEW_DEPTH: f64 = 185.0;

pub type Point = (f64, f64);

/// A block of squares, by its north-west and south-east corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds(pub Square, pub Square);

impl Bounds {
    pub fn of(tiles: &[TileSheet]) -> Self {
        let first = tiles.first().map_or(Square::new(0, 0), |tile| tile.origin);
        let (mut low, mut high) = (first, first);
        for &TileSheet { origin, .. } in tiles {
            low = Square::new(low.x.min(origin.x), low.y.min(origin.y));
            high = Square::new(high.x.max(origin.x), high.y.max(origin.y));
        }
        Self(low, offset(high, 3, 3))
    }

    pub fn contains(self, Square { x, y }: Square) -> bool {
        (self.0.x..=self.1.x).contains(&x) && (self.0.y..=self.1.y).contains(&y)
    }
}

/// A panel or a button that lies over the dungeon, in pixels from the viewport's middle.
#[derive(Clone, Copy, Debug)]
pub struct Cover {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The point of the dungeon at the middle of the viewport.
    pub at: Point,
    pub zoom: f64,
    /// The viewport as last measured.
    pub size: Point,
}

impl Pose {
    /// On `square`, at the resting zoom. A larger viewport shows both more squares and larger ones.
    pub fn resting(square: Square, size: Point) -> Self {
        let side = (22.0 + size.0.min(size.1) / 12.0).floor();
        Self {
            at: point(square),
            zoom: side.max(RESTING_SIDES.0).min(RESTING_SIDES.1) / SIDE,
            size,
        }
    }

    /// Where a square's middle shows, in pixels from the viewport's middle.
    pub fn place_of(self, square: Square) -> Point {
        let (x, y) = point(square);
        ((x - self.at.0) * self.zoom, (y - self.at.1) * self.zoom)
    }

    pub fn square_at(self, (x, y): Point) -> Square {
        let along = |at: f64, by: f64| ((at + by / self.zoom) / SIDE).floor() as i16;
        Square { x: along(self.at.0, x), y: along(self.at.1, y) }
    }

    pub fn shows(self, square: Square) -> bool {
        let (x, y) = self.place_of(square);
        x.abs() <= self.size.0 / 2.0 && y.abs() <= self.size.1 / 2.0
    }

    /// Whether a square shows low in the viewport, where a preview would cover it.
    pub fn is_low(self, square: Square) -> bool {
        self.place_of(square).1 > (self.size.1 / 2.0 - PREVIEW_DEPTH).max(1.0)
    }

    /// The whole tiles that show, or whose light may.
    pub fn tiles_in_sight(self) -> Bounds {
        let tile = |at: f64, size: f64, toward: f64| {
            let rim = at + toward * (size / self.zoom / 2.0 + 2.0 * SIDE);
            ((rim / SIDE / 4.0).floor() * 4.0) as i16
        };
        let corner = |toward| Square {
            x: tile(self.at.0, self.size.0, toward),
            y: tile(self.at.1, self.size.1, toward),
        };
        Bounds(corner(-1.0), offset(corner(1.0), 3, 3))
    }

    pub fn dragged(self, by: Point, dungeon: Bounds) -> Self {
        let at = (self.at.0 - by.0 / self.zoom, self.at.1 - by.1 / self.zoom);
        Self { at, ..self }.kept_within(dungeon)
    }

    /// Zooms while holding still the point that lies `about` the viewport's middle.
    pub fn zoomed(self, factor: f64, about: Point, dungeon: Bounds) -> Self {
        let zoom = (self.zoom * factor).max(ZOOM_LIMITS.0).min(ZOOM_LIMITS.1);
        let shift = 1.0 / self.zoom - 1.0 / zoom;
        let at = (self.at.0 + about.0 * shift, self.at.1 + about.1 * shift);
        Self { at, zoom, ..self }.kept_within(dungeon)
    }

    /// Moves as little as will leave room round `squares`; the last wins if not all fit.
    pub fn following(self, squares: &[Square], dungeon: Bounds) -> Self {
        if squares.is_empty() {
            return self;
        }
        let (low, high) = (point(dungeon.0), point(dungeon.1));
        let half = (self.size.0 / self.zoom / 2.0, self.size.1 / self.zoom / 2.0);
        let points = || squares.iter().map(|square| point(*square));
        let x = frame(self.at.0, half.0, (low.0, high.0), points().map(|it| it.0));
        let y = frame(self.at.1, half.1, (low.1, high.1), points().map(|it| it.1));
        Self { at: (x, y), ..self }
    }

    /// Moves as little as will bring `squares` into sight and out from under `covers`; the last wins.
    pub fn uncovering(mut self, squares: &[Square], covers: &[Cover]) -> Self {
        for &square in squares {
            let half = self.size.0 / 2.0;
            self.at.0 = self.slid(self.at.0, point(square).0, (-half, half));
        }
        for &square in squares {
            self.at.1 = self.slid(self.at.1, point(square).1, self.gap_at(square, covers));
        }
        self
    }

    /// Draws back until all of `squares` could show between `covers` at once.
    pub fn fitting(self, squares: &[Square], covers: &[Cover]) -> Self {
        let span = |along: fn(&Square) -> i16| {
            let ends = squares.iter().map(along).min().zip(squares.iter().map(along).max());
            ends.map_or(0.0, |(low, high)| f64::from(high.abs_diff(low))) * SIDE + 2.0 * CLEARANCE
        };
        let (top, bottom) = self.gap(covers.iter());
        let fit = (self.size.0 / span(|it| it.x)).min((bottom - top) / span(|it| it.y));
        Self { zoom: self.zoom.min(fit.max(LEAST_FITTED_ZOOM)), ..self }
    }

    /// Draws back a little, if a panel that spans the viewport leaves too little height for `squares`.
    pub fn making_room(self, squares: &[Square], covers: &[Cover]) -> Self {
        let mut panels = covers.to_vec();
        panels.retain(|cover| cover.right - cover.left > self.size.0 / 2.0);
        if panels.is_empty() {
            return self;
        }
        let least = LEAST_STAGED_ZOOM.min(self.zoom) * 0.9;
        Self { zoom: self.fitting(squares, &panels).zoom.max(least), ..self }
    }

    /// Fills the viewport with `room` and `squares`. If they would be small, it shows only `squares`, at the resting
    /// zoom or as far back as that takes. The last is kept in sight.
    pub fn staging(self, squares: &[Square], room: &[Square]) -> Self {
        let Some(&last) = squares.last() else { return self };
        let (resting, whole) = (Self::resting(last, self.size), [room, squares].concat());
        let nearest = Self { zoom: (resting.zoom * 1.4).min(MOST_STAGED_ZOOM), ..resting };
        // With a margin for the walls and the signs.
        let size = (self.size.0 * 0.92, self.size.1 * 0.92);
        let filling = Self { size, ..nearest }.fitting(&whole, &[]).zoom;
        let (framed, zoom) = if filling * SIDE >= RESTING_SIDES.0 {
            (&whole[..], filling)
        } else {
            (squares, resting.fitting(squares, &[]).zoom.max(LEAST_STAGED_ZOOM.min(resting.zoom)))
        };
        let middle = |along: fn(Point) -> f64| {
            let places = || framed.iter().map(|square| along(point(*square)));
            f64::midpoint(places().fold(f64::MAX, f64::min), places().fold(f64::MIN, f64::max))
        };
        Self { at: (middle(|it| it.0), middle(|it| it.1)), zoom, ..self }.uncovering(squares, &[])
    }

    /// Whether `covers` leave no room for a square, wherever the camera goes.
    pub fn is_crowded(self, square: Square, covers: &[Cover]) -> bool {
        let (top, bottom) = self.gap_at(square, covers);
        bottom - top < SIDE * self.zoom
    }

    /// Along one axis: the nearest `at` from which `point` shows within `gap`.
    fn slid(self, at: f64, point: f64, gap: (f64, f64)) -> f64 {
        let (start, end) = (gap.0 / self.zoom + CLEARANCE, gap.1 / self.zoom - CLEARANCE);
        if start > end {
            point - f64::midpoint(start, end)
        } else {
            at.max(point - end).min(point - start)
        }
    }

    /// The top and bottom of what is left uncovered in a square's column.
    fn gap_at(self, square: Square, covers: &[Cover]) -> (f64, f64) {
        let (x, half) = (self.place_of(square).0, SIDE / 2.0 * self.zoom);
        self.gap(covers.iter().filter(|cover| cover.left < x + half && x - half < cover.right))
    }

    fn gap<'a>(self, covers: impl Iterator<Item = &'a Cover>) -> (f64, f64) {
        let (mut top, mut bottom) = (-self.size.1 / 2.0, self.size.1 / 2.0);
        for cover in covers {
            if cover.top + cover.bottom < 0.0 {
                top = top.max(cover.bottom);
            } else {
                bottom = bottom.min(cover.top);
            }
        }
        (top, bottom)
    }

    /// Keeps some of the dungeon in sight however far it is dragged.
    fn kept_within(self, dungeon: Bounds) -> Self {
        let (low, high) = (point(dungeon.0), point(dungeon.1));
        Self { at: (self.at.0.max(low.0).min(high.0), self.at.1.max(low.1).min(high.1)), ..self }
    }
}

fn point(square: Square) -> Point {
    let (x, y) = centre(square);
    (x.into(), y.into())
}

/// Along one axis: wastes no sight on the void past `ends`, then makes room round each of `wanted`.
fn frame(at: f64, half: f64, ends: (f64, f64), wanted: impl Iterator<Item = f64>) -> f64 {
    let (low, high) = (ends.0 - 1.5 * SIDE + half, ends.1 + 1.5 * SIDE - half);
    if low >= high {
        return f64::midpoint(ends.0, ends.1);
    }
    let slack = (half - 2.5 * SIDE).max(half / 4.0);
    wanted.fold(at, |at, point| at.max(point - slack).min(point + slack)).max(low).min(high)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHONE: Pose = Pose { at: (28.0, 28.0), zoom: 1.0, size: (390.0, 380.0) };
    const PANEL: Cover = Cover { left: -190.0, top: 40.0, right: 190.0, bottom: 184.0 };

    fn is_clear(pose: Pose, square: Square) -> bool {
        let (y, half) = (pose.place_of(square).1, SIDE / 2.0 * pose.zoom);
        pose.shows(square) && y - half >= -190.0 && y + half <= PANEL.top
    }

    #[test]
    fn zooming_out_brings_more_tiles_into_sight() {
        let pose = Pose { at: (112.0, 112.0), zoom: 1.0, size: (390.0, 540.0) };
        assert_eq!(pose.tiles_in_sight(), Bounds(Square::new(-4, -8), Square::new(7, 11)));
        let far = Pose { zoom: 0.5, ..pose };
        assert_eq!(far.tiles_in_sight(), Bounds(Square::new(-8, -12), Square::new(11, 15)));
    }

    #[test]
    fn a_dungeon_that_fits_is_centred() {
        assert_eq!(frame(0.0, 400.0, (28.0, 196.0), [28.0].into_iter()), 112.0);
    }

    #[test]
    fn the_camera_moves_only_for_what_nears_the_rim() {
        let follow = |point| frame(1000.0, 300.0, (0.0, 2000.0), [point].into_iter());
        assert_eq!(follow(1100.0), 1000.0);
        assert_eq!(follow(1400.0), 1240.0);
        assert_eq!(follow(2000.0), 1784.0);
    }

    #[test]
    fn only_a_hidden_square_moves_the_camera() {
        assert_eq!(PHONE.uncovering(&[Square::new(1, -1)], &[PANEL]), PHONE);
        for square in [Square::new(0, 2), Square::new(9, -9)] {
            assert!(!is_clear(PHONE, square));
            assert!(is_clear(PHONE.uncovering(&[square], &[PANEL]), square));
        }
    }

    #[test]
    fn a_small_room_fills_a_desk() {
        let desk = Pose { size: (815.0, 610.0), ..PHONE };
        let pose = desk.staging(&[Square::new(1, 2)], &[Square::new(0, 0), Square::new(3, 3)]);
        assert!(4.0 * SIDE * pose.zoom > 0.6 * desk.size.1);
        assert_eq!(pose.at, (112.0, 112.0));
    }

    #[test]
    fn a_panel_beside_a_square_is_not_in_its_way() {
        let narrow = Cover { left: 100.0, ..PANEL };
        assert_eq!(PHONE.uncovering(&[Square::new(0, 2)], &[narrow]), PHONE);
    }

    #[test]
    fn the_camera_draws_back_for_targets_that_are_far_apart() {
        let targets = [Square::new(0, -2), Square::new(1, 3)];
        let sliding = PHONE.uncovering(&targets, &[PANEL]);
        assert_eq!(targets.map(|square| is_clear(sliding, square)), [false, true]);
        let fitted = PHONE.fitting(&targets, &[PANEL]).uncovering(&targets, &[PANEL]);
        assert_eq!(targets.map(|square| is_clear(fitted, square)), [true, true]);
    }
}
