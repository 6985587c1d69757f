//! The camera's sums: which part of the dungeon a viewport shows.

use emberdeep_rules::{Square, TileSheet};

use super::geometry::{SQUARE, centre, offset};

const SIDE: f64 = SQUARE as f64;
/// At rest a square is never smaller than a fingertip.
const RESTING_SIDES: (f64, f64) = (46.0, 98.0);
/// The least that a square is drawn to show a whole room: a fingertip, or less on a screen with no room for that.
const STAGED_SIDES: (f64, f64) = (34.0, 44.0);
/// The squares along the largest room.
const LAIR: f64 = 8.0;
/// Round a room, in squares, for its walls and a villain's head.
const MARGIN: f64 = 0.25;
const ZOOM_LIMITS: (f64, f64) = (0.35, 2.5);
/// The nearest that it goes by itself, to fill a large viewport with a small room.
const MOST_STAGED_ZOOM: f64 = 1.9;
/// The smallest type on the screen, and the largest that a square has room for, in pixels.
const TYPE_SIZES: (f64, f64) = (12.0, 20.0);

pub type Point = (f64, f64);

/// A block of squares, by its north-west and south-east corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds(pub Square, pub Square);

impl Bounds {
    pub fn of(tiles: &[TileSheet]) -> Self {
        let Self(low, high) = Self::round(tiles.iter().map(|tile| tile.origin));
        Self(low, offset(high, 3, 3))
    }

    fn round(mut squares: impl Iterator<Item = Square>) -> Self {
        let first = squares.next().unwrap_or(Square::new(0, 0));
        squares.fold(Self(first, first), |Self(low, high), Square { x, y }| {
            Self(Square::new(low.x.min(x), low.y.min(y)), Square::new(high.x.max(x), high.y.max(y)))
        })
    }

    pub fn contains(self, Square { x, y }: Square) -> bool {
        (self.0.x..=self.1.x).contains(&x) && (self.0.y..=self.1.y).contains(&y)
    }

    fn middle(self) -> Point {
        let (low, high) = (point(self.0), point(self.1));
        (f64::midpoint(low.0, high.0), f64::midpoint(low.1, high.1))
    }

    /// The side of a square at which they fill a viewport, with a margin of so many squares.
    fn side_to_fill(self, size: Point, margin: f64) -> f64 {
        let span = |low: i16, high: i16| f64::from(high.abs_diff(low)) + 1.0 + 2.0 * margin;
        (size.0 / span(self.0.x, self.1.x)).min(size.1 / span(self.0.y, self.1.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The point of the dungeon at the middle of the viewport.
    pub at: Point,
    pub zoom: f64,
    /// The viewport's.
    pub size: Point,
}

impl Pose {
    /// On `square`, at the resting zoom. A larger viewport shows both more squares and larger ones.
    pub fn resting(square: Square, size: Point) -> Self {
        let side = (22.0 + size.0.min(size.1) / 12.0).floor();
        Self { at: point(square), zoom: side.clamp(RESTING_SIDES.0, RESTING_SIDES.1) / SIDE, size }
    }

    /// Fills a viewport with `room` and `squares`. If that would make them too small to press, it shows what it can
    /// of `squares`, and the last for certain.
    pub fn staging(squares: &[Square], room: &[Square], size: Point) -> Self {
        let whole = Bounds::round(room.iter().chain(squares).copied());
        let least = (size.0.min(size.1) / LAIR).clamp(STAGED_SIDES.0, STAGED_SIDES.1);
        let most = (Self::resting(whole.0, size).zoom * 1.4).min(MOST_STAGED_ZOOM) * SIDE;
        // Whole pixels keep the stonework sharp.
        let side = whole.side_to_fill(size, MARGIN).clamp(least, most).floor();
        Self { at: whole.middle(), zoom: side / SIDE, size }.showing(squares)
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

    /// The size of the dungeon's type before zooming. It grows as the camera draws back, so that it can be read.
    pub fn type_size(self) -> f64 {
        (TYPE_SIZES.0 / self.zoom).ceil().clamp(TYPE_SIZES.0, TYPE_SIZES.1)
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
        let zoom = (self.zoom * factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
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

    /// Moves as little as will bring the whole of each square into sight; the last wins.
    pub fn showing(mut self, squares: &[Square]) -> Self {
        let slid = |at: f64, point: f64, size: f64| {
            let slack = ((size / self.zoom - SIDE) / 2.0).max(0.0);
            at.max(point - slack).min(point + slack)
        };
        for (x, y) in squares.iter().map(|square| point(*square)) {
            self.at = (slid(self.at.0, x, self.size.0), slid(self.at.1, y, self.size.1));
        }
        self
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

    const PHONE: Pose = Pose { at: (28.0, 28.0), zoom: 1.0, size: (390.0, 400.0) };
    const CORNERS: [Square; 2] = [Square::new(0, 0), Square::new(7, 7)];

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
        assert_eq!(PHONE.showing(&[Square::new(2, -3)]), PHONE);
        let far = Square::new(9, -9);
        assert!(!PHONE.shows(far) && PHONE.showing(&[far]).shows(far));
    }

    #[test]
    fn a_lair_is_whole_on_a_phone_with_squares_a_finger_wide_wherever_the_hero_stands() {
        for size in [(390.0, 400.0), (360.0, 380.0), (412.0, 560.0)] {
            let pose = Pose::staging(&[Square::new(3, 3)], &CORNERS, size);
            assert!(pose.zoom * SIDE > 43.99 && pose.zoom * pose.type_size() >= 12.0);
            assert_eq!(pose.showing(&CORNERS), pose);
            assert_eq!(Pose::staging(&CORNERS, &CORNERS, size), pose);
        }
    }

    #[test]
    fn a_fight_too_wide_to_show_keeps_its_squares_and_the_hero() {
        let hero = Square::new(0, 20);
        let pose = Pose::staging(&[Square::new(0, 0), hero], &CORNERS, PHONE.size);
        assert!(pose.zoom * SIDE > 43.99 && pose.shows(hero));
    }

    #[test]
    fn a_small_room_fills_a_desk() {
        let room = [Square::new(0, 0), Square::new(3, 3)];
        let pose = Pose::staging(&[Square::new(1, 2)], &room, (815.0, 610.0));
        assert!(4.0 * SIDE * pose.zoom > 0.6 * pose.size.1);
        assert_eq!(pose.at, (112.0, 112.0));
    }
}
