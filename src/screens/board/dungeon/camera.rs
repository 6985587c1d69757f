//! Which part of the dungeon is in sight.

use emberdeep_rules::Square;
use leptos::{html, prelude::*};

use crate::screens::board::geometry::{SQUARE, centre, offset};
use crate::screens::board::table::Table;

const SIDE: f64 = SQUARE as f64;
/// At rest a square is never smaller than a fingertip.
const RESTING_SIDES: (f64, f64) = (46.0, 98.0);
/// The room that a usual preview takes, in pixels.
const PREVIEW_DEPTH: f64 = 185.0;
const ZOOM_LIMITS: (f64, f64) = (0.35, 2.5);
/// A dungeon of more tiles than this is drawn only round the part in sight.
const DRAWN_WHOLE: usize = 30;

pub type Point = (f64, f64);

#[derive(Clone, Copy, PartialEq)]
struct Pose {
    /// The point of the dungeon at the middle of the viewport.
    at: Point,
    zoom: f64,
    /// The viewport as of the last resize. Measuring it in the middle of a change would lay the page out twice.
    size: Point,
    /// Eases there, as it shouldn't while a hand is moving it.
    glides: bool,
}

impl Pose {
    /// The corners of the whole tiles that show, or whose light may.
    fn tiles_in_sight(self) -> (Square, Square) {
        let tile = |at: f64, size: f64, toward: f64| {
            let rim = at + toward * (size / self.zoom / 2.0 + 2.0 * SIDE);
            ((rim / SIDE / 4.0).floor() * 4.0) as i16
        };
        let corner = |toward| Square {
            x: tile(self.at.0, self.size.0, toward),
            y: tile(self.at.1, self.size.1, toward),
        };
        (corner(-1.0), offset(corner(1.0), 3, 3))
    }
}

#[derive(Clone, Copy)]
pub struct Camera {
    pub viewport: NodeRef<html::Div>,
    table: Table,
    pose: RwSignal<Pose>,
    /// The dungeon's north-west and south-east squares.
    bounds: Memo<Option<(Square, Square)>>,
    /// The same corners of the part that is worth drawing, if that is not all of it.
    drawn: Memo<Option<(Square, Square)>>,
    dragged: StoredValue<bool>,
}

pub fn use_camera() -> Camera {
    expect_context()
}

impl Camera {
    pub fn provide(table: Table) -> Self {
        let bounds = Memo::new(move |_| {
            let tiles = table.tiles.read();
            tiles.iter().map(|tile| (tile.origin, offset(tile.origin, 3, 3))).reduce(|a, b| {
                let low = Square { x: a.0.x.min(b.0.x), y: a.0.y.min(b.0.y) };
                (low, Square { x: a.1.x.max(b.1.x), y: a.1.y.max(b.1.y) })
            })
        });
        let pose =
            RwSignal::new(Pose { at: (0.0, 0.0), zoom: 1.0, size: (0.0, 0.0), glides: false });
        let drawn = Memo::new(move |_| {
            (table.tiles.read().len() > DRAWN_WHOLE).then(|| pose.get().tiles_in_sight())
        });
        let dragged = StoredValue::new(false);
        let camera = Self { viewport: NodeRef::new(), table, pose, bounds, drawn, dragged };
        provide_context(camera);
        camera
    }

    pub fn style(self) -> String {
        let Pose { at, zoom, glides, .. } = self.pose.get();
        let (x, y) = ((-at.0 * zoom) as i32, (-at.1 * zoom) as i32);
        let still = if glides { "" } else { ";transition:none" };
        format!("transform:translate({x}px,{y}px)scale({}e-3){still}", (zoom * 1000.0) as i32)
    }

    /// Goes back to the resting zoom, on the hero whose turn it is.
    pub fn recentre(self) {
        let Some(hero) = self.table.active_square() else { return };
        let (width, height) = self.size();
        // A larger viewport shows both more squares and larger ones.
        let zoom =
            (22.0 + width.min(height) / 12.0).floor().clamp(RESTING_SIDES.0, RESTING_SIDES.1)
                / SIDE;
        let pose = Pose { at: point(hero), zoom, size: (width, height), glides: false };
        self.pose.set(Pose { at: self.framing(pose, &self.table.surroundings()), ..pose });
    }

    /// Moves as little as will bring `squares` into sight; the last wins if not all fit.
    pub fn follow(self, squares: &[Square]) {
        let pose = self.pose.get_untracked();
        let at = if squares.is_empty() { pose.at } else { self.framing(pose, squares) };
        if at != pose.at {
            self.pose.set(Pose { at, glides: true, ..pose });
        }
    }

    /// Follows a square only if it is out of sight, so that a second tap finds it where the first did.
    pub fn reveal(self, square: Square) {
        let (Pose { at, zoom, size, .. }, (x, y)) = (self.pose.get_untracked(), point(square));
        if (x - at.0).abs() * zoom > size.0 / 2.0 - 12.0
            || (y - at.1).abs() * zoom > size.1 / 2.0 - 12.0
        {
            self.follow(&[square]);
        }
    }

    /// Slides `square` out from under a panel that is `depth` pixels deep, at the top or the bottom.
    pub fn uncover(self, square: Square, depth: f64, at_top: bool) {
        // Callers wait a frame for their panel, by when the board may be gone.
        let Some(pose) = self.pose.try_get_untracked() else { return };
        let room = (self.size().1 / 2.0 - depth) / pose.zoom - 0.7 * SIDE;
        let y = point(square).1;
        let y = if at_top { pose.at.1.min(y + room) } else { pose.at.1.max(y - room) };
        if y != pose.at.1 {
            self.pose.set(Pose { at: (pose.at.0, y), glides: true, ..pose });
        }
    }

    pub fn drag(self, by: Point) {
        self.dragged.set_value(true);
        let Pose { at, zoom, .. } = self.pose.get_untracked();
        self.place((at.0 - by.0 / zoom, at.1 - by.1 / zoom), zoom);
    }

    /// Zooms while holding still the point that lies `about` the viewport's middle.
    pub fn zoom_by(self, factor: f64, about: Point) {
        let Pose { at, zoom: old, .. } = self.pose.get_untracked();
        let zoom = (old * factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
        let shift = 1.0 / old - 1.0 / zoom;
        self.place((at.0 + about.0 * shift, at.1 + about.1 * shift), zoom);
    }

    /// Whether the press that is ending moved the camera, and so is not a tap.
    pub fn take_drag(self) -> bool {
        self.dragged.try_update_value(std::mem::take).unwrap_or_default()
    }

    /// A point of the page, measured from the viewport's middle.
    pub fn measure(self, (x, y): Point) -> Point {
        let Some(viewport) = self.viewport.get_untracked() else { return (x, y) };
        let area = viewport.get_bounding_client_rect();
        (x - area.x() - area.width() / 2.0, y - area.y() - area.height() / 2.0)
    }

    pub fn square_under(self, page: Point) -> Square {
        let (Pose { at, zoom, .. }, (x, y)) = (self.pose.get_untracked(), self.measure(page));
        let along = |at: f64, by: f64| ((at + by / zoom) / SIDE).floor() as i16;
        Square { x: along(at.0, x), y: along(at.1, y) }
    }

    /// Whether a square shows low in the viewport, where a preview would cover it.
    pub fn is_low(self, square: Square) -> bool {
        let Pose { at, zoom, size, .. } = self.pose.get_untracked();
        (point(square).1 - at.1) * zoom > (size.1 / 2.0 - PREVIEW_DEPTH).max(1.0)
    }

    pub fn contains(self, square: Square) -> bool {
        self.bounds.get_untracked().is_some_and(|corners| is_within(square, corners))
    }

    /// Where a square lies from the viewport's middle, in pixels, if it is out of sight.
    pub fn beyond_sight(self, square: Square) -> Option<(i32, i32)> {
        let (Pose { at, zoom, size, .. }, (x, y)) = (self.pose.get(), point(square));
        let (x, y) = ((x - at.0) * zoom, (y - at.1) * zoom);
        (x.abs() > size.0 / 2.0 || y.abs() > size.1 / 2.0).then_some((x as i32, y as i32))
    }

    /// A test of whether a square is worth drawing.
    pub fn draws(self) -> impl Fn(Square) -> bool {
        let drawn = self.drawn.get();
        move |square| drawn.is_none_or(|corners| is_within(square, corners))
    }

    pub fn focus(self) {
        if let Some(viewport) = self.viewport.get_untracked() {
            let _ = viewport.focus();
        }
    }

    /// Whether Enter belongs to the dungeon and not to some button.
    pub fn has_focus(self) -> bool {
        let focused = document().active_element();
        focused.is_none_or(|element| !element.matches("button, a, input").unwrap_or_default())
    }

    fn size(self) -> Point {
        let viewport = self.viewport.get_untracked();
        viewport.map_or((0.0, 0.0), |it| (it.client_width().into(), it.client_height().into()))
    }

    fn corners(self) -> (Point, Point) {
        let bounds = self.bounds.get_untracked();
        bounds.map(|(low, high)| (point(low), point(high))).unwrap_or_default()
    }

    /// Keeps some of the dungeon in sight however far it is dragged.
    fn place(self, at: Point, zoom: f64) {
        let (low, high) = self.corners();
        let at = (at.0.max(low.0).min(high.0), at.1.max(low.1).min(high.1));
        self.pose.update(|pose| *pose = Pose { at, zoom, glides: false, ..*pose });
    }

    fn framing(self, Pose { at, zoom, size, .. }: Pose, squares: &[Square]) -> Point {
        let ((low, high), (width, height)) = (self.corners(), size);
        let points = || squares.iter().map(|square| point(*square));
        (
            frame(at.0, width / zoom / 2.0, (low.0, high.0), points().map(|it| it.0)),
            frame(at.1, height / zoom / 2.0, (low.1, high.1), points().map(|it| it.1)),
        )
    }
}

fn is_within(Square { x, y }: Square, (low, high): (Square, Square)) -> bool {
    (low.x..=high.x).contains(&x) && (low.y..=high.y).contains(&y)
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

    #[test]
    fn zooming_out_brings_more_tiles_into_sight() {
        let pose = Pose { at: (112.0, 112.0), zoom: 1.0, size: (390.0, 540.0), glides: false };
        assert_eq!(pose.tiles_in_sight(), (Square::new(-4, -8), Square::new(7, 11)));
        let far = Pose { zoom: 0.5, ..pose };
        assert_eq!(far.tiles_in_sight(), (Square::new(-8, -12), Square::new(11, 15)));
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
}
