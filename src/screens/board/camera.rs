//! Points the viewport at the dungeon, by the sums in [`Pose`].

use emberdeep_rules::Square;
use leptos::{html, prelude::*};

use super::model::attention::{self, Shot};
use super::model::geometry::SQUARE;
use super::model::pose::{Bounds, Point, Pose};
use super::state::Board;

/// One press of a zoom button or key.
pub const ZOOM_STEP: f64 = 1.2;
/// A dungeon of more tiles than this is drawn only round the part in sight.
const DRAWN_WHOLE: usize = 30;

#[derive(Clone, Copy)]
pub struct Camera {
    pub viewport: NodeRef<html::Div>,
    /// What is moved and scaled. Its own box is the square at the origin.
    pub world: NodeRef<html::Div>,
    board: Board,
    /// With whether it eases there, as it shouldn't while a hand is moving it.
    pose: RwSignal<(Pose, bool)>,
    dungeon: Memo<Bounds>,
    /// The part of the dungeon that is worth drawing, if that is not all of it.
    drawn: Memo<Option<Bounds>>,
    dragged: StoredValue<bool>,
    /// The player has chosen a zoom, which the camera then leaves alone.
    is_zoomed: StoredValue<bool>,
    /// The type's size when a pinch began. Changing it restyles every piece, so that waits for the fingers to lift.
    pinched_type: RwSignal<Option<f64>>,
}

pub fn use_camera() -> Camera {
    expect_context()
}

impl Camera {
    pub fn provide(board: Board) -> Self {
        let pose = RwSignal::new((Pose::resting(Square::new(0, 0), (0.0, 0.0)), false));
        let camera = Self {
            viewport: NodeRef::new(),
            world: NodeRef::new(),
            board,
            pose,
            dungeon: board.model(|situation| Bounds::of(&situation.tiles)),
            drawn: board.model(move |situation| {
                (situation.tiles.len() > DRAWN_WHOLE).then(|| pose.get().0.tiles_in_sight())
            }),
            dragged: StoredValue::new(false),
            is_zoomed: StoredValue::new(false),
            pinched_type: RwSignal::new(None),
        };
        provide_context(camera);
        camera
    }

    pub fn style(self) -> String {
        let (pose @ Pose { at, zoom, .. }, glides) = self.pose.get();
        let (x, y) = ((-at.0 * zoom).round(), (-at.1 * zoom).round());
        let size = self.pinched_type.get().unwrap_or_else(|| pose.type_size());
        let still = if glides { "" } else { ";transition:none" };
        format!("transform:translate({x}px,{y}px)scale({zoom});font-size:{size}px{still}")
    }

    /// Takes the viewport's new size, and frames the game afresh unless a preview `is_waiting` for its second press.
    pub fn resize(self, is_waiting: bool) {
        let Some(Some(viewport)) = self.viewport.try_get_untracked() else { return };
        let size = (viewport.client_width().into(), viewport.client_height().into());
        self.jump(Pose { size, ..self.pose() });
        if !is_waiting {
            self.recentre();
        }
    }

    /// Goes back to the camera's own choice, for the hero whose turn it is.
    pub fn recentre(self) {
        let (situation, size) = (untrack(|| self.board.situation()), self.pose().size);
        let Some(hero) = situation.active_square() else { return };
        let scene = attention::scene(&situation, None, None);
        self.jump(match attention::shot(&situation, None) {
            Some(Shot { room, squares }) => Pose::staging(&squares, &room, size),
            None => Pose::resting(hero, size).following(&scene, self.dungeon.get_untracked()),
        });
        self.is_zoomed.set_value(false);
    }

    pub fn stage(self, Shot { room, squares }: &Shot) {
        if self.is_zoomed.get_value() {
            self.show(squares);
        } else {
            self.glide(Pose::staging(squares, room, self.pose().size));
        }
    }

    /// In a room that is framed, the camera moves only for what is out of sight.
    pub fn follow(self, squares: &[Square]) {
        if attention::has_rooms(&untrack(|| self.board.situation())) {
            self.show(squares);
        } else {
            self.glide(self.pose().following(squares, self.dungeon.get_untracked()));
        }
    }

    pub fn show(self, squares: &[Square]) {
        self.glide(self.pose().showing(squares));
    }

    /// Stops a glide where it has got to, so that a second press finds what the first did.
    pub fn hold(self) {
        let (goal, seen) = (self.pose(), self.as_seen());
        let gap = (goal.at.0 - seen.at.0).abs() + (goal.at.1 - seen.at.1).abs();
        if gap * goal.zoom > 2.0 || (goal.zoom - seen.zoom).abs() > 0.005 {
            self.jump(seen);
        }
    }

    /// Jolts the dungeon once, each time that `is_shaking` becomes true.
    pub fn shake(self, is_shaking: bool) {
        if let Some(viewport) = self.viewport.get_untracked() {
            let _ = viewport.toggle_attribute_with_force("data-shake", is_shaking);
        }
    }

    pub fn drag(self, by: Point) {
        self.note_drag();
        self.jump(self.pose().dragged(by, self.dungeon.get_untracked()));
    }

    /// Zooms while holding still the point that lies `about` the viewport's middle.
    pub fn zoom_by(self, factor: f64, about: Point) {
        self.is_zoomed.set_value(true);
        self.jump(self.pose().zoomed(factor, about, self.dungeon.get_untracked()));
    }

    pub fn pinch(self, factor: f64, about: Point) {
        let size = self.pose().type_size();
        self.pinched_type.update(|held| _ = held.get_or_insert(size));
        self.zoom_by(factor, about);
    }

    pub fn end_pinch(self) {
        self.pinched_type.try_maybe_update(|held| (held.take().is_some(), ()));
    }

    pub fn note_drag(self) {
        self.dragged.set_value(true);
    }

    /// Whether the press that is ending was a drag, and so is not a tap.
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
        self.as_seen().square_at(self.measure(page))
    }

    /// The side of a square on the screen.
    pub fn side(self) -> f64 {
        self.pose().zoom * f64::from(SQUARE)
    }

    /// Where a square lies from the viewport's middle, in pixels, if it is out of sight.
    pub fn beyond_sight(self, square: Square) -> Option<Point> {
        let (pose, _) = self.pose.get();
        (self.is_measured() && !pose.shows(square)).then(|| pose.place_of(square))
    }

    pub fn is_measured(self) -> bool {
        self.pose.get().0.size.0 > 0.0
    }

    /// A test of whether a square is worth drawing.
    pub fn draws(self) -> impl Fn(Square) -> bool {
        let drawn = self.drawn.get();
        move |square| drawn.is_none_or(|bounds| bounds.contains(square))
    }

    pub fn focus(self) {
        if let Some(viewport) = self.viewport.get_untracked() {
            let _ = viewport.focus();
        }
    }

    fn pose(self) -> Pose {
        self.pose.get_untracked().0
    }

    /// The pose on the screen, which lags during a glide.
    fn as_seen(self) -> Pose {
        let origin = self.world.get_untracked().map(|world| world.get_bounding_client_rect());
        let Some(origin) = origin.filter(|it| it.width() > 0.0) else { return self.pose() };
        let (zoom, (x, y)) =
            (origin.width() / f64::from(SQUARE), self.measure((origin.x(), origin.y())));
        Pose { at: (-x / zoom, -y / zoom), zoom, ..self.pose() }
    }

    fn glide(self, pose: Pose) {
        // Until the viewport has been measured there is nothing to frame.
        if pose != self.pose() && pose.size.0 > 0.0 {
            self.pose.set((pose, true));
        }
    }

    fn jump(self, pose: Pose) {
        self.pose.set((pose, false));
    }
}
