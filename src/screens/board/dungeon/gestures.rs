//! Tells drags, pinches and taps apart.

use emberdeep_rules::Square;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::camera::{Camera, Point};
use crate::screens::board::aim::Aim;
use crate::screens::board::geometry;

/// How far a press may wander, in pixels, and still be a tap.
const SLOP: f64 = 9.0;

#[derive(Default)]
struct Hand {
    /// Each pointer that is down, and where the camera last took it to be.
    pointers: Vec<(i32, Point)>,
    dragging: bool,
    is_mouse: bool,
    hovered: Option<Square>,
}

#[derive(Clone, Copy)]
pub struct Gestures {
    camera: Camera,
    aim: Aim,
    hand: StoredValue<Hand>,
}

impl Gestures {
    pub fn new(camera: Camera, aim: Aim) -> Self {
        Self { camera, aim, hand: StoredValue::new(Hand::default()) }
    }

    pub fn down(self, event: &ev::PointerEvent) {
        let mut hand = self.hand.write_value();
        if event.is_primary() {
            hand.pointers.clear();
        }
        hand.is_mouse = event.pointer_type() == "mouse";
        if event.button() == 0 {
            hand.pointers.push((event.pointer_id(), position(event)));
        }
        hand.dragging = hand.pointers.len() > 1;
    }

    pub fn moved(self, event: &ev::PointerEvent) {
        let (id, to) = (event.pointer_id(), position(event));
        let hand = &mut *self.hand.write_value();
        let other = hand.pointers.iter().find(|(it, _)| *it != id).map(|(_, at)| *at);
        let Some((_, from)) = hand.pointers.iter_mut().find(|(it, _)| *it == id) else {
            let square = self.camera.square_under(to);
            if event.pointer_type() == "mouse" && hand.hovered.replace(square) != Some(square) {
                self.aim.hovered.set(untrack(|| self.aim.subject_at(square)));
            }
            return;
        };
        if !hand.dragging && distance(*from, to) < SLOP {
            return;
        }
        hand.dragging = true;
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
        self.hand.write_value().pointers.retain(|(id, _)| *id != event.pointer_id());
    }

    pub fn left(self, event: &ev::PointerEvent) {
        // The browser also sends this to a board that has just been taken down.
        if self.hand.try_update_value(|hand| hand.hovered = None).is_some() {
            self.up(event);
            self.aim.hovered.set(None);
        }
    }

    pub fn wheel(self, event: &ev::WheelEvent) {
        event.prevent_default();
        // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
        let fine = event.ctrl_key() || event.delta_mode() != 0;
        let notches = (event.delta_y() / if fine { 12.0 } else { 100.0 }).clamp(-1.5, 1.5);
        self.camera.zoom_by(1.0 - notches * 0.12, self.camera.measure(position(event)));
    }

    pub fn click(self, event: &ev::MouseEvent) {
        let named = || {
            let target = event.target()?.dyn_into::<Element>().ok()?;
            geometry::from_key(
                &target.closest("[data-square]").ok()??.get_attribute("data-square")?,
            )
        };
        let square = named().unwrap_or_else(|| self.camera.square_under(position(event)));
        let previewed = self.hand.read_value().is_mouse && event.detail() > 0;
        self.aim.cursor.set(None);
        untrack(|| self.aim.press(square, previewed));
    }
}

fn position(event: &ev::MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}
