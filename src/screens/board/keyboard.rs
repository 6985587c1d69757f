//! Playing without a pointer.

use leptos::{ev, prelude::*};

use super::camera::{Camera, ZOOM_STEP};
use super::model::input::Input;
use super::model::shortcuts::Shortcut;
use super::model::targeting;
use super::state::Board;
use crate::overlays::{self, Panel};

const CONTROLS: &str = "button, a, input";

pub fn listen(board: Board, camera: Camera) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !(is_chord || event.default_prevented() || overlays::has_dialog())
            && let Some(shortcut) = Shortcut::of(&event.key(), &event.code())
            && untrack(|| press(board, camera, shortcut, &event))
        {
            event.prevent_default();
        }
    });
    // Whoever goes to a button has done with what they were passing over.
    let focus = window_event_listener(ev::focusin, move |_| {
        if is_focus_in(CONTROLS) {
            board.send(Input::Unhover);
        }
    });
    on_cleanup(move || {
        listener.remove();
        focus.remove();
    });
}

/// Whether the key was the board's.
fn press(board: Board, camera: Camera, shortcut: Shortcut, event: &ev::KeyboardEvent) -> bool {
    let (controller, is_held) = (board.controller, event.repeat());
    if controller.busy() && !is_held && shortcut.skips_playback() {
        let counts = controller.takes_commands();
        controller.skip();
        if !counts {
            overlays::shield_tap();
            return true;
        }
    }
    match shortcut {
        Shortcut::ZoomIn => camera.zoom_by(ZOOM_STEP, (0.0, 0.0)),
        Shortcut::ZoomOut => camera.zoom_by(1.0 / ZOOM_STEP, (0.0, 0.0)),
        Shortcut::Centre => camera.recentre(),
        Shortcut::Look(_) | Shortcut::ListShortcuts | Shortcut::Act(_) if is_held => {}
        Shortcut::ListShortcuts => overlays::open_panel(Panel::Shortcuts),
        Shortcut::Look(input) => board.send(input),
        _ if !board.situation().is_turn() => return false,
        Shortcut::Act(Input::Confirm) if is_for_a_button(board, event) => return false,
        Shortcut::Steer(input) | Shortcut::Act(input @ Input::ArmSlot(_)) => {
            board.send(input);
            camera.focus();
        }
        Shortcut::Act(input) => board.send(input),
    }
    true
}

/// Space presses the focused button. So does Enter, unless a preview is showing and the button is not one of its own.
fn is_for_a_button(board: Board, event: &ev::KeyboardEvent) -> bool {
    let confirms = event.key() == "Enter" && board.peek(targeting::awaits_enter) == Some(true);
    is_focus_in(CONTROLS) && (!confirms || is_focus_in("[data-testid=preview] *"))
}

fn is_focus_in(selector: &str) -> bool {
    document().active_element().is_some_and(|it| it.matches(selector) == Ok(true))
}
