//! Makes the browser's Back button close the top panel before it leaves the game.
//!
//! Each open panel has a history entry, whose state is its depth. A panel closed in another way leaves its entry
//! behind, because `history.back()` is asynchronous and would race the next panel. Back skips such entries.

use std::cell::{Cell, RefCell};

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

thread_local! {
    static PANELS: RefCell<Vec<(u32, Callback<()>)>> = const { RefCell::new(Vec::new()) };
    static OPENED: Cell<u32> = const { Cell::new(0) };
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// Starts listening, for the life of the page.
pub fn watch() {
    DEPTH.set(
        window().history().and_then(|history| history.state()).ok().and_then(depth_of).unwrap_or(0),
    );
    window_event_listener(ev::popstate, |event| {
        // An entry without a depth is a link that was just followed.
        let depth = depth_of(event.state());
        let before = DEPTH.replace(depth.unwrap_or(0));
        if depth.is_some_and(|depth| depth < before) {
            went_back();
        }
    });
}

/// Back runs `close` for as long as the calling component is mounted.
pub fn intercept(close: Callback<()>) {
    let id = OPENED.replace(OPENED.get().wrapping_add(1));
    let open = PANELS.with_borrow_mut(|panels| {
        panels.push((id, close));
        panels.len()
    });
    on_cleanup(move || PANELS.with_borrow_mut(|panels| panels.retain(|(panel, _)| *panel != id)));
    let _ = deepen_history(open);
}

fn deepen_history(wanted: usize) -> Result<(), JsValue> {
    let history = window().history()?;
    if DEPTH.get() == 0 {
        history.replace_state(&0.into(), "")?;
    }
    while DEPTH.get() < wanted {
        history.push_state(&(DEPTH.get() as u32 + 1).into(), "")?;
        DEPTH.set(DEPTH.get() + 1);
    }
    Ok(())
}

fn went_back() {
    let closing: Vec<_> =
        PANELS.with_borrow(|panels| panels.iter().skip(DEPTH.get()).map(|panel| panel.1).collect());
    if closing.is_empty() {
        let _ = window().history().and_then(|history| history.back());
    }
    for close in closing.into_iter().rev() {
        close.try_run(());
    }
}

fn depth_of(state: JsValue) -> Option<usize> {
    state.as_f64().map(|depth| depth as usize)
}
