//! Puts the guard between the player and the page.
//!
//! A shield is an element that a CSS animation times, and not a timer, so that it goes even while playback is held.

use js_sys::Date;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::guard::{DOUBLE_PRESS, Shield};
use super::state;
use crate::platform::{dom, settings};

const CONTROLS: &str = "button, [role=button], a, summary, input";

pub fn watch() {
    dom::capture("pointerdown", |event: Event| {
        let on_shield = dom::is_within(&event, ".tap-shield");
        state::with(|overlays| overlays.guard.pointer_down(on_shield));
    });
    dom::capture("pointerup", |event: ev::PointerEvent| {
        let (x, y) = (event.client_x(), event.client_y());
        state::with(|overlays| overlays.guard.pointer_up(x, y, Date::now()));
    });
    dom::capture("mousedown", |event: Event| {
        if dom::is_within(&event, ".tap-shield") {
            // It would take the focus.
            event.prevent_default();
        }
    });
    dom::capture("click", |event: ev::MouseEvent| {
        let by_pointer = event.detail() > 0;
        if by_pointer && !state::with(|overlays| overlays.guard.click()) {
            dom::swallow(&event);
        }
    });
    dom::capture("keydown", vet_key);
    dom::capture("animationend", |event: Event| {
        if dom::is_within(&event, ".tap-shield, .key-shield") {
            event_target::<Element>(&event).remove();
        }
    });
}

/// Call when something has come or gone under the player's finger, so that no press meant for the old acts on the new.
pub fn shield_tap() {
    let shield = state::with(|overlays| overlays.guard.scene_changed(Date::now()));
    let raised = shield.and_then(|Shield { x, y, lasts }| {
        raise("tap-shield", &format!("left:{x}px;top:{y}px;animation-duration:{}ms", lasts as u32))
    });
    lower(state::with(|overlays| std::mem::replace(&mut overlays.tap_shield, raised)));
}

/// Call as a prompt opens, so that it is not answered unread.
pub fn shield_prompt() {
    if state::with(|overlays| overlays.guard.expects_stray_key(is_animated(), Date::now())) {
        shield_keys();
    }
}

/// Whether a shield would stop a fresh press on some control. A tracked read.
pub fn is_ignoring_presses() -> bool {
    state::with(|overlays| overlays.ignoring_presses.clone()).get()
}

/// Brings [`is_ignoring_presses`] up to date with the page.
pub fn review() {
    let (tap_shield, signal) =
        state::with(|overlays| (overlays.tap_shield.clone(), overlays.ignoring_presses.clone()));
    let was_ignoring = signal.get_untracked();
    // Measuring costs a layout, so a shield that has covered a control counts until it goes.
    let stops_taps = |shield: Element| {
        shield.is_connected() && (was_ignoring || covers_control(&shield) == Some(true))
    };
    let ignoring = keys_are_shielded() || tap_shield.is_some_and(stops_taps);
    if ignoring != was_ignoring {
        signal.set(ignoring);
    }
}

fn vet_key(event: ev::KeyboardEvent) {
    let presses = match event.key().as_str() {
        "Enter" => true,
        // Elsewhere it types or scrolls.
        " " => dom::is_within(&event, "button, [role=button], summary"),
        _ => false,
    };
    if !presses {
        return;
    }
    if event.repeat() {
        dom::swallow(&event);
    } else if keys_are_shielded() {
        dom::swallow(&event);
        if is_animated() {
            // Someone who is drumming on Enter to skip has not seen the prompt until they stop.
            shield_keys();
        }
    } else {
        state::with(|overlays| overlays.guard.key_down(Date::now()));
    }
}

fn is_animated() -> bool {
    !untrack(settings::reduced_motion)
}

fn shield_keys() {
    let raised = raise("key-shield", &format!("animation-duration:{}ms", DOUBLE_PRESS as u32));
    lower(state::with(|overlays| std::mem::replace(&mut overlays.key_shield, raised)));
}

fn keys_are_shielded() -> bool {
    state::with(|overlays| overlays.key_shield.as_ref().is_some_and(|it| it.is_connected()))
}

fn raise(class: &str, style: &str) -> Option<Element> {
    let shield = dom::append(&state::foreground()?, "div", class)?;
    shield.set_attribute("style", style).ok()?;
    Some(shield)
}

fn lower(shield: Option<Element>) {
    if let Some(shield) = shield {
        shield.remove();
    }
}

fn covers_control(shield: &Element) -> Option<bool> {
    let foreground = shield.parent_element()?;
    let controls = foreground.query_selector_all(CONTROLS).ok()?;
    let spot = shield.get_bounding_client_rect();
    Some((0..controls.length()).filter_map(|index| controls.get(index)).any(|control| {
        let area = control.unchecked_into::<Element>().get_bounding_client_rect();
        let across = area.left() < spot.right() && spot.left() < area.right();
        across && area.top() < spot.bottom() && spot.top() < area.bottom()
    }))
}
