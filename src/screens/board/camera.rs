//! Points the viewport at the dungeon, by the sums in [`Pose`].

use emberdeep_rules::Square;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::model::attention::{self, Attention};
use super::model::pose::{Bounds, Cover, Point, Pose};
use super::state::Board;

/// One press of a zoom button or key.
pub const ZOOM_STEP: f64 = 1.2;
/// A dungeon of more tiles than this is drawn only round the part in sight.
const DRAWN_WHOLE: usize = 30;

#[derive(Clone, Copy)]
pub struct Camera {
    pub viewport: NodeRef<html::Div>,
    board: Board,
    /// With whether it eases there, as it shouldn't while a hand is moving it.
    pose: RwSignal<(Pose, bool)>,
    dungeon: Memo<Bounds>,
    /// The part of the dungeon that is worth drawing, if that is not all of it.
    drawn: Memo<Option<Bounds>>,
    /// The zoom to go back to, while the camera has drawn back to show an action's targets.
    usual_zoom: StoredValue<Option<f64>>,
    dragged: StoredValue<bool>,
    /// The player has chosen a zoom, which the camera then leaves alone.
    is_zoomed: StoredValue<bool>,
}

pub fn use_camera() -> Camera {
    expect_context()
}

impl Camera {
    pub fn provide(board: Board) -> Self {
        let pose = RwSignal::new((Pose::resting(Square::new(0, 0), (0.0, 0.0)), false));
        let camera = Self {
            viewport: NodeRef::new(),
            board,
            pose,
            dungeon: board.model(|situation| Bounds::of(&situation.tiles)),
            drawn: board.model(move |situation| {
                (situation.tiles.len() > DRAWN_WHOLE).then(|| pose.get().0.tiles_in_sight())
            }),
            usual_zoom: StoredValue::new(None),
            dragged: StoredValue::new(false),
            is_zoomed: StoredValue::new(false),
        };
        provide_context(camera);
        camera
    }

    pub fn style(self) -> String {
        let (Pose { at, zoom, .. }, glides) = self.pose.get();
        let (x, y) = ((-at.0 * zoom) as i32, (-at.1 * zoom) as i32);
        let still = if glides { "" } else { ";transition:none" };
        format!("transform:translate({x}px,{y}px)scale({}e-3){still}", (zoom * 1000.0) as i32)
    }

    /// Goes back to the resting zoom, on the hero whose turn it is.
    pub fn recentre(self) {
        let situation = untrack(|| self.board.situation());
        let Some(hero) = situation.active_square() else { return };
        let scene = attention::scene(&situation, None, None);
        let resting = Pose::resting(hero, self.size());
        self.jump(match attention::stage(&situation) {
            Some(stage) => resting.staging(&stage, &attention::room(&situation)),
            None => resting.following(&scene, self.dungeon.get_untracked()),
        });
        self.is_zoomed.set_value(false);
    }

    /// Shows all of `squares` if it can, drawing back unless the player has chosen the zoom.
    pub fn stage(self, squares: &[Square]) {
        if self.is_zoomed.get_value() {
            return self.follow(squares);
        }
        let squares = squares.to_vec();
        // By then the rows round the dungeon have come and gone.
        request_animation_frame(move || {
            if self.usual_zoom.try_set_value(None).is_none() {
                let room = attention::room(&untrack(|| self.board.situation()));
                self.glide(Pose { size: self.size(), ..self.pose() }.staging(&squares, &room));
            }
        });
    }

    pub fn follow(self, squares: &[Square]) {
        // While a framed fight plays out, the camera moves only for what is out of sight.
        let pose = if attention::is_fight_playing(&untrack(|| self.board.situation())) {
            self.pose().uncovering(squares, &[])
        } else {
            self.pose().following(squares, self.dungeon.get_untracked())
        };
        self.glide(pose);
    }

    /// Puts a square in the middle, whatever else is left out.
    pub fn centre_on(self, square: Square) {
        self.glide(Pose { at: Pose::resting(square, (0.0, 0.0)).at, ..self.pose() });
    }

    /// Jolts the dungeon once, each time that `is_shaking` becomes true.
    pub fn shake(self, is_shaking: bool) {
        if let Some(viewport) = self.viewport.get_untracked() {
            let _ = viewport.toggle_attribute_with_force("data-shake", is_shaking);
        }
    }

    /// For a panel that is about to change its size.
    pub fn attend_soon(self, attention: Memo<Attention>) {
        request_animation_frame(move || {
            _ = attention.try_get_untracked().map(|it| self.attend_to(&it))
        });
    }

    /// Brings what needs attention out from under the panels. It measures the page, so call it once that
    /// is drawn. False if the panels leave no room.
    pub fn attend_to(self, attention: &Attention) -> bool {
        let covers = self.covers();
        let mut pose = Pose { size: self.size(), ..self.pose() };
        let in_sight = attention.bystanders.iter().filter(|square| pose.shows(**square));
        let squares: Vec<Square> = in_sight.chain(&attention.subjects).copied().collect();
        let mut usual_zoom = self.usual_zoom.write_value();
        match (attention.is_aiming, *usual_zoom) {
            (true, None) => {
                *usual_zoom = Some(pose.zoom);
                pose = pose.fitting(&attention.subjects, &covers);
            }
            (true, Some(_)) => {}
            (false, _) => {
                let zoom = usual_zoom.take().unwrap_or(pose.zoom);
                pose.zoom = zoom;
                if !self.is_zoomed.get_value() {
                    pose = pose.making_room(&squares, &covers);
                    *usual_zoom = (pose.zoom != zoom).then_some(zoom);
                }
            }
        }
        pose = pose.uncovering(&squares, &covers);
        self.glide(pose);
        !attention.subjects.last().is_some_and(|square| pose.is_crowded(*square, &covers))
    }

    pub fn drag(self, by: Point) {
        self.dragged.set_value(true);
        self.jump(self.pose().dragged(by, self.dungeon.get_untracked()));
    }

    /// Zooms while holding still the point that lies `about` the viewport's middle.
    pub fn zoom_by(self, factor: f64, about: Point) {
        self.is_zoomed.set_value(true);
        self.jump(self.pose().zoomed(factor, about, self.dungeon.get_untracked()));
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
        self.pose().square_at(self.measure(page))
    }

    /// Where a square lies from the viewport's middle, in pixels, if it is out of sight.
    pub fn beyond_sight(self, square: Square) -> Option<Point> {
        let (pose, _) = self.pose.get();
        (!pose.shows(square)).then(|| pose.place_of(square))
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

    /// An untracked read.
    pub fn pose(self) -> Pose {
        self.pose.get_untracked().0
    }

    fn glide(self, pose: Pose) {
        if pose != self.pose() {
            self.pose.set((pose, true));
        }
    }

    fn jump(self, pose: Pose) {
        if pose.zoom != self.pose().zoom {
            self.usual_zoom.update_value(|usual| *usual = usual.map(|_| pose.zoom));
        }
        self.pose.set((pose, false));
    }

    fn size(self) -> Point {
        let viewport = self.viewport.get_untracked();
        viewport.map_or((0.0, 0.0), |it| (it.client_width().into(), it.client_height().into()))
    }

    /// Every element marked `data-cover`, where it is laid out: one may still be swinging into place.
    fn covers(self) -> Vec<Cover> {
        let (Some(viewport), Ok(marked)) =
            (self.viewport.get_untracked(), document().query_selector_all("[data-cover]"))
        else {
            return Vec::new();
        };
        let (corner, size) = (laid_out_at(&viewport), self.size());
        let cover = |element: HtmlElement| {
            let (x, y) = laid_out_at(&element);
            let (left, top) = (x - corner.0 - size.0 / 2.0, y - corner.1 - size.1 / 2.0);
            let right = left + f64::from(element.offset_width());
            Cover { left, top, right, bottom: top + f64::from(element.offset_height()) }
        };
        let elements = (0..marked.length()).filter_map(|index| marked.get(index)?.dyn_into().ok());
        elements.map(cover).filter(|cover| cover.bottom > cover.top).collect()
    }
}

fn laid_out_at(element: &HtmlElement) -> Point {
    let parent = element.offset_parent().and_then(|parent| parent.dyn_into::<HtmlElement>().ok());
    let (x, y) = parent.map_or((0.0, 0.0), |parent| laid_out_at(&parent));
    (x + f64::from(element.offset_left()), y + f64::from(element.offset_top()))
}
