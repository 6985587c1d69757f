//! Tells pans, pinches, dragged shoves and taps apart.

use emberdeep_rules::{Command, Figure, Square};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::screens::board::camera::Camera;
use crate::screens::board::model::geometry;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::pose::Point;
use crate::screens::board::model::selection::Subject;
use crate::screens::board::state::Board;

/// How far a press may wander, in pixels, and still be a tap.
const SLOP: f64 = 9.0;
/// How much of a drag must go the way of a shove to be one, and how far it must then go, in squares.
const SHOVE: (f64, f64) = (0.75, 0.45);

/// A press on a monster that could be shoved.
#[derive(Clone, Copy)]
struct Grip {
    serial: u16,
    at: Point,
    /// The way that it would go, one pixel long.
    heading: Point,
}

impl Grip {
    fn pushed_to(self, to: Point) -> f64 {
        (to.0 - self.at.0) * self.heading.0 + (to.1 - self.at.1) * self.heading.1
    }
}

#[derive(Default)]
struct Pointers {
    /// Each pointer that is down, and where the camera last took it to be.
    down: Vec<(i32, Point)>,
    dragging: bool,
    is_mouse: bool,
    grip: Option<Grip>,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    camera: Camera,
    board: Board,
    pointers: StoredValue<Pointers>,
}

impl Gestures {
    pub fn new(board: Board, camera: Camera) -> Self {
        Self { camera, board, pointers: StoredValue::new(Pointers::default()) }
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
        pointers.grip = if pointers.down.len() == 1 { self.grip(event) } else { None };
    }

    fn grip(self, event: &ev::PointerEvent) -> Option<Grip> {
        let (square, situation) = (named_square(event)?, untrack(|| self.board.situation()));
        let Figure::Monster(serial) = situation.figure_at(square)? else { return None };
        let shove = situation
            .view
            .sheets()
            .shove(serial)
            .filter(|_| situation.offers(Command::Shove(serial)))?;
        let step = (f64::from(shove.towards.x - square.x), f64::from(shove.towards.y - square.y));
        let length = distance(step, (0.0, 0.0));
        Some(Grip { serial, at: position(event), heading: (step.0 / length, step.1 / length) })
    }

    pub fn moved(self, event: &ev::PointerEvent) {
        let (id, to) = (event.pointer_id(), position(event));
        let pointers = &mut *self.pointers.write_value();
        let other = pointers.down.iter().find(|(it, _)| *it != id).map(|(_, at)| *at);
        let Some((_, from)) = pointers.down.iter_mut().find(|(it, _)| *it == id) else {
            if event.pointer_type() == "mouse" {
                self.board.send(Input::Hover(self.square_of(event)));
            }
            return;
        };
        if !pointers.dragging {
            let length = distance(*from, to);
            if length < SLOP {
                return;
            }
            pointers.dragging = true;
            pointers.grip.take_if(|grip| grip.pushed_to(to) < SHOVE.0 * length);
            if let Some(Grip { serial, .. }) = pointers.grip {
                self.camera.note_drag();
                self.board.send(Input::Pick(Subject::Play(Command::Shove(serial))));
            }
        }
        if let Some(viewport) = self.camera.viewport.get_untracked() {
            let _ = viewport.set_pointer_capture(id);
        }
        if pointers.grip.is_some() {
            return;
        }
        let share = if other.is_some() { 0.5 } else { 1.0 };
        self.camera.drag(((to.0 - from.0) * share, (to.1 - from.1) * share));
        if let Some(other) = other {
            let middle = (f64::midpoint(to.0, other.0), f64::midpoint(to.1, other.1));
            let spread = distance(to, other).max(1.0) / distance(*from, other).max(1.0);
            self.camera.pinch(spread, self.camera.measure(middle));
        }
        *from = to;
    }

    /// A monster that was dragged back to its square is not shoved.
    pub fn up(self, event: &ev::PointerEvent) {
        if let Some(grip) = self.lift(event) {
            let is_meant = grip.pushed_to(position(event)) > SHOVE.1 * self.camera.side();
            self.board.send(if is_meant { Input::Drag(grip.serial) } else { Input::PutAway });
        }
    }

    pub fn cancel(self, event: &ev::PointerEvent) {
        self.lift(event);
    }

    pub fn left(self, event: &ev::PointerEvent) {
        self.lift(event);
        self.board.send(Input::Unhover);
    }

    /// Gives the monster that the pointer was dragging.
    fn lift(self, event: &ev::PointerEvent) -> Option<Grip> {
        // The browser also sends these events to a board that has just been taken down.
        self.pointers.try_update_value(|pointers| {
            self.camera.end_pinch();
            pointers.down.retain(|(id, _)| *id != event.pointer_id());
            pointers.grip.take().filter(|_| pointers.dragging)
        })?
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
        let previewed = self.pointers.read_value().is_mouse && event.detail() > 0;
        self.board.send(Input::Press { square: self.square_of(event), previewed });
        if self.board.peek(|_, selection| selection.picked.is_some()) == Some(true) {
            self.camera.hold();
        }
    }

    /// A right click, or a long press where the browser makes one of it.
    pub fn inspect(self, event: &ev::MouseEvent) {
        event.prevent_default();
        self.board.send(Input::Inspect(self.square_of(event)));
    }

    fn square_of(self, event: &ev::MouseEvent) -> Square {
        named_square(event).unwrap_or_else(|| self.camera.square_under(position(event)))
    }
}

/// The square of whatever is drawn under the pointer, which may reach beyond it.
fn named_square(event: &ev::MouseEvent) -> Option<Square> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    geometry::from_key(&target.closest("[data-square]").ok()??.get_attribute("data-square")?)
}

fn position(event: &ev::MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}
