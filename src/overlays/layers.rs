//! Joins the stack to the page: opens its dialogs, and answers Back and Escape.

use leptos::{ev, prelude::*};
use web_sys::{Event, HtmlDialogElement};

use super::state::{self, OpenDialog};
use super::{focus, modality, notices, presses};
use crate::platform::history::{self, History};
use crate::platform::{dom, frames};

/// Starts listening, for the life of the page.
pub fn watch() {
    let history = History::watch(went_back);
    state::with(|overlays| overlays.history = Some(history));
    focus::watch();
    presses::watch();
    window_event_listener(ev::keydown, escape);
    // A style can hide the focused control with no change to the elements.
    dom::capture("keyup", |_: Event| focus::rescue());
    dom::on_change(settle);
}

/// Back runs `leave`, once the dialogs are closed, for as long as the calling component is mounted.
pub fn on_back(leave: Callback<()>) {
    let id = state::with(|overlays| overlays.stack.push_screen(leave));
    on_cleanup(move || _ = state::with(|overlays| overlays.stack.remove(id)));
    deepen_history();
}

/// Shows `element` over everything else, for as long as the calling component is mounted.
pub fn show_dialog(element: HtmlDialogElement, close: Option<Callback<()>>) {
    let id = state::with(|overlays| {
        let top = overlays.stack.top_dialog().map_or(0, |top| top.level);
        modality::lift(&element, top + 1);
        overlays.stack.push_dialog(
            close,
            OpenDialog { element: element.clone(), level: top + 1, focused: None },
        )
    });
    focus::enter(&element);
    frames::after_paint(move || _ = element.set_attribute("data-painted", ""));
    on_cleanup(move || {
        if let Some(dialog) = state::with(|overlays| overlays.stack.remove(id)) {
            dialog.element.remove();
        }
        // By then whatever replaces it is there.
        queue_microtask(scene_changed);
    });
    deepen_history();
    if close.is_none() {
        presses::shield_prompt();
    }
    scene_changed();
}

/// Call when one screen has replaced another.
pub fn screen_changed() {
    notices::hush();
    scene_changed();
}

fn scene_changed() {
    presses::shield_tap();
    settle();
}

/// Brings the page into line with the stack. It runs after every change to either.
fn settle() {
    modality::hide_background();
    notices::follow_foreground();
    focus::rescue();
    presses::review();
}

fn escape(event: ev::KeyboardEvent) {
    let is_ours = event.key() == "Escape" && !event.default_prevented() && !event.is_composing();
    if is_ours && state::has_dialog() {
        event.prevent_default();
        if !event.repeat() {
            run(state::with(|overlays| overlays.stack.escape()));
        }
    }
}

/// Each step has an entry in the history. One that ends in another way leaves its entry behind, because
/// `history.back()` is asynchronous and would race the next dialog, so Back passes over such entries.
fn went_back(depth: usize) {
    let closing = state::with(|overlays| overlays.stack.back_to(depth));
    if closing.is_empty() {
        history::go_back();
    }
    run(closing);
}

fn deepen_history() {
    // Where the browser refuses an entry, Back leaves a step early, and the game is saved.
    state::with(|overlays| overlays.history.as_ref()?.deepen(overlays.stack.depth()).ok());
}

fn run(closing: impl IntoIterator<Item = Callback<()>>) {
    for close in closing {
        close.try_run(());
    }
}
