//! A power that is dragged from the bar and dropped on its target.

use emberdeep_rules::{Action, Square};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::screens::board::model::geometry;
use crate::screens::board::model::input::Input;
use crate::screens::board::state::Board;

/// How far up a press must go, in pixels, to be a drag. That is well out of its button.
const LIFT: i32 = 48;

#[derive(Clone, Copy, Default, PartialEq)]
enum Hold {
    #[default]
    Free,
    /// At this height.
    Pressed(i32),
    Dragged,
    /// A mouse clicks the button once more as it lets go.
    Dropped,
}

#[derive(Clone, Copy)]
pub struct Aiming {
    board: Board,
    hold: StoredValue<Hold>,
}

impl Aiming {
    pub fn new(board: Board) -> Self {
        Self { board, hold: StoredValue::default() }
    }

    pub fn down(self, event: &ev::PointerEvent) {
        self.hold.try_set_value(Hold::Pressed(event.client_y()));
        if let Some(button) = event.current_target().and_then(|it| it.dyn_into::<Element>().ok()) {
            _ = button.set_pointer_capture(event.pointer_id());
        }
    }

    /// Whether the action is being dragged.
    pub fn moved(self, event: &ev::PointerEvent, action: Action) -> bool {
        let is_dragged = match self.hold.try_get_value() {
            Some(Hold::Pressed(from)) => from - event.client_y() > LIFT,
            hold => hold == Some(Hold::Dragged),
        };
        if is_dragged {
            self.hold.set_value(Hold::Dragged);
            self.board.send(Input::Aim(action, figure_under(event)));
        }
        is_dragged
    }

    pub fn up(self, event: &ev::PointerEvent) {
        if self.let_go() {
            let press = |square| Input::Press { square, previewed: true };
            self.board.send(figure_under(event).map_or(Input::PutAway, press));
        }
    }

    pub fn cancel(self) {
        if self.let_go() {
            self.board.send(Input::PutAway);
        }
    }

    /// Whether a click on the button is a press of its own.
    pub fn is_press(self, click: &ev::MouseEvent) -> bool {
        click.detail() == 0 || self.hold.try_get_value() != Some(Hold::Dropped)
    }

    /// Whether that ends a drag.
    fn let_go(self) -> bool {
        let was_dragged = self.hold.try_get_value() == Some(Hold::Dragged);
        self.hold.try_set_value(if was_dragged { Hold::Dropped } else { Hold::Free });
        was_dragged
    }
}

fn figure_under(event: &ev::PointerEvent) -> Option<Square> {
    let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    geometry::from_key(&under.closest(".token").ok()??.get_attribute("data-square")?)
}
