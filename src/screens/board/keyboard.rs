//! Playing without a pointer.

use leptos::{ev, prelude::*};

use super::camera::{Camera, ZOOM_STEP};
use super::model::input::Input;
use super::model::shortcuts::Shortcut;
use super::state::Board;
use crate::overlays::{self, Panel};

pub fn listen(board: Board, camera: Camera) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !(is_chord || event.default_prevented() || overlays::has_dialog())
            && let Some(shortcut) = Shortcut::of(&event.key(), &event.code())
            && untrack(|| press(board, camera, shortcut, event.repeat()))
        {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

/// Whether the key was the board's.
fn press(board: Board, camera: Camera, shortcut: Shortcut, is_held: bool) -> bool {
    let controller = board.controller;
    if controller.busy() && !is_held && shortcut.skips_playback() {
        let counts = controller.takes_commands();
        controller.skip();
        if !counts {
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
        Shortcut::Act(Input::Confirm) if is_control_focused() => return false,
        Shortcut::Steer(input) | Shortcut::Act(input @ Input::ArmSlot(_)) => {
            board.send(input);
            camera.focus();
        }
        Shortcut::Act(input) => board.send(input),
    }
    true
}

/// Whether Enter belongs to some button and not to the dungeon.
fn is_control_focused() -> bool {
    document().active_element().is_some_and(|it| it.matches("button, a, input") == Ok(true))
}
