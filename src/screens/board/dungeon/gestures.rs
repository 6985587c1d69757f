//! Tells drags, pinches and taps apart.

use emberdeep_rules::Square;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::screens::board::camera::Camera;
use crate::screens::board::model::geometry;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::pose::Point;
use crate::screens::board::state::Board;

/// How far a press may wander, in pixels, and still be a tap.
const SLOP: f64 = 9.0;
/// A second tap this near in pixels, and this soon in milliseconds, is aimed where the first was.
const DOUBLE_TAP: (f64, f64) = (20.0, 600.0);

#[derive(Clone, Copy)]
struct Tap {
    at: Point,
    millis: f64,
    square: Square,
}

#[derive(Default)]
struct Pointers {
    /// Each pointer that is down, and where the camera last took it to be.
    down: Vec<(i32, Point)>,
    dragging: bool,
    is_mouse: bool,
    hovered: Option<Square>,
    /// The tap that picked something, which the camera may since have moved out from under its panel.
    picking_tap: Option<Tap>,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    camera: Camera,
    board: Board,
    has_picked: Memo<bool>,
    pointers: StoredValue<Pointers>,
}

impl Gestures {
    pub fn new(board: Board, camera: Camera) -> Self {
        let has_picked = board.selection_model(|_, selection| selection.picked.is_some());
        Self { camera, board, has_picked, pointers: StoredValue::new(Pointers::default()) }
    }

    pub fn down(self, event: &ev::PointerEvent) {
        let mut pointers = self.pointers.write_value();
        if event.is_primary() {
            pointers.down.clear();
        }
        pointers.is_mouse = event.pointer_type() == "mouse";
        if event.button() == 0 {
            pointers.down.push((event.pointer_id(), position(event)));
        }
        pointers.dragging = pointers.down.len() > 1;
    }

    pub fn moved(self, event: &ev::PointerEvent) {
        let (id, to) = (event.pointer_id(), position(event));
        let pointers = &mut *self.pointers.write_value();
        let other = pointers.down.iter().find(|(it, _)| *it != id).map(|(_, at)| *at);
        let Some((_, from)) = pointers.down.iter_mut().find(|(it, _)| *it == id) else {
            let square = self.camera.square_under(to);
            if event.pointer_type() == "mouse" && pointers.hovered.replace(square) != Some(square) {
                self.board.send(Input::Hover(square));
            }
            return;
        };
        if !pointers.dragging && distance(*from, to) < SLOP {
            return;
        }
        pointers.dragging = true;
        if let Some(viewport) = self.camera.viewport.get_untracked() {
            let _ = viewport.set_pointer_capture(id);
        }
        let share = if other.is_some() { 0.5 } else { 1.0 };
        self.camera.drag(((to.0 - from.0) * share, (to.1 - from.1) * share));
        if let Some(other) = other {
            let middle = (f64::midpoint(to.0, other.0), f64::midpoint(to.1, other.1));
            let spread = distance(to, other).max(1.0) / distance(*from, other).max(1.0);
            self.camera.zoom_by(spread, self.camera.measure(middle));
        }
        *from = to;
    }

    pub fn up(self, event: &ev::PointerEvent) {
        self.pointers.write_value().down.retain(|(id, _)| *id != event.pointer_id());
    }

    pub fn left(self, event: &ev::PointerEvent) {
        // The browser also sends this to a board that has just been taken down.
        if self.pointers.try_update_value(|pointers| pointers.hovered = None).is_some() {
            self.up(event);
            self.board.send(Input::Unhover);
        }
    }

    pub fn wheel(self, event: &ev::WheelEvent) {
        event.prevent_default();
        // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
        let fine = event.ctrl_key() || event.delta_mode() != 0;
        let notches = event.delta_y() / if fine { 12.0 } else { 100.0 };
        let notches = notches.abs().min(1.5).copysign(notches);
        self.camera.zoom_by(1.0 - notches * 0.12, self.camera.measure(position(event)));
    }

    pub fn click(self, event: &ev::MouseEvent) {
        let (at, millis) = (position(event), event.time_stamp());
        let by_pointer = event.detail() > 0;
        let is_mouse = self.pointers.read_value().is_mouse;
        let first = self.pointers.write_value().picking_tap.take().filter(|first| {
            let is_double =
                distance(first.at, at) < DOUBLE_TAP.0 && millis - first.millis < DOUBLE_TAP.1;
            by_pointer && is_double
        });
        let square = first.map_or_else(|| self.square_of(event), |first| first.square);
        self.board.send(Input::Press { square, previewed: is_mouse && by_pointer });
        if self.has_picked.get_untracked() {
            self.pointers.write_value().picking_tap = Some(Tap { at, millis, square });
        }
    }

    /// A right click, or a long press where the browser makes one of it.
    pub fn inspect(self, event: &ev::MouseEvent) {
        event.prevent_default();
        self.board.send(Input::Inspect(self.square_of(event)));
    }

    fn square_of(self, event: &ev::MouseEvent) -> Square {
        let named = || {
            let target = event.target()?.dyn_into::<Element>().ok()?;
            let square = target.closest("[data-square]").ok()??;
            geometry::from_key(&square.get_attribute("data-square")?)
        };
        named().unwrap_or_else(|| self.camera.square_under(position(event)))
    }
}

fn position(event: &ev::MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}
