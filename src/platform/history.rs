//! The browser's history, as a depth: how many entries the game has added above the one that it was opened on.

use std::{cell::Cell, rc::Rc};

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;

#[derive(Clone)]
pub struct History {
    depth: Rc<Cell<usize>>,
}

impl History {
    /// Calls `went_back` with the new depth after each press of Back, for the life of the page.
    pub fn watch(went_back: fn(usize)) -> Self {
        let state = window().history().and_then(|history| history.state());
        let depth = Rc::new(Cell::new(state.ok().and_then(depth_of).unwrap_or(0)));
        let history = Self { depth: Rc::clone(&depth) };
        window_event_listener(ev::popstate, move |event| {
            // An entry without a depth is a link that was just followed.
            let arrived = depth_of(event.state());
            let left = depth.replace(arrived.unwrap_or(0));
            if let Some(arrived) = arrived.filter(|arrived| *arrived < left) {
                went_back(arrived);
            }
        });
        history
    }

    /// Adds entries until Back can be pressed `wanted` times without leaving.
    pub fn deepen(&self, wanted: usize) -> Result<(), JsValue> {
        let history = window().history()?;
        if self.depth.get() == 0 && wanted > 0 {
            history.replace_state(&0.into(), "")?;
        }
        for depth in self.depth.get() + 1..=wanted {
            history.push_state(&(depth as u32).into(), "")?;
            self.depth.set(depth);
        }
        Ok(())
    }
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

fn depth_of(state: JsValue) -> Option<usize> {
    state.as_f64().map(|depth| depth as usize)
}
