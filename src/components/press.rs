//! Remembers the latest press, so that whatever it brings on screen can ignore the second half of a double tap.

use std::cell::Cell;

use leptos::{ev, prelude::*};

const DOUBLE_TAP_MS: f64 = 400.0;

#[derive(Clone, Copy)]
struct Press {
    x: i32,
    y: i32,
    at: f64,
}

thread_local! {
    static LATEST: Cell<Option<Press>> = const { Cell::new(None) };
}

/// Starts watching, for the life of the page.
pub fn watch() {
    window_event_listener(ev::pointerup, |event| {
        LATEST.set(Some(Press {
            x: event.client_x(),
            y: event.client_y(),
            at: js_sys::Date::now(),
        }));
    });
}

/// Covers the spot just pressed until a second tap there would no longer be half of a double tap.
#[component]
pub fn DoubleTapShield() -> impl IntoView {
    LATEST.get().and_then(|Press { x, y, at }| {
        let left = (DOUBLE_TAP_MS - (js_sys::Date::now() - at).abs()) as i32;
        let style = format!("left:{x}px;top:{y}px;animation-duration:{left}ms");
        (left > 0).then(|| view! { <div class="tap-shield" style=style></div> })
    })
}
