//! Keeps the focus off the page's body, where a keyboard or a screen reader would lose its place.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

use super::state::{self, Overlays};
use crate::platform::dom;

/// Where the focus goes when what had it is gone: the first of these that the foreground has.
const HOMES: [&str; 4] = ["[data-focus-home]", ".dialog__title", "main h1", "main"];

pub fn watch() {
    dom::capture("focusin", remember);
}

/// Focuses a dialog that has just opened.
pub fn enter(dialog: &Element) {
    let first = dom::find(dialog, "[data-default]").or_else(|| dom::find(dialog, ".dialog__title"));
    if let Some(first) = first {
        let _ = first.focus();
    }
}

/// If the focus is nowhere, returns it to where it last was in the foreground, or else to the foreground's home.
pub fn rescue() {
    let Some(foreground) = state::foreground().filter(|_| is_lost()) else { return };
    let remembered = state::with(|overlays| memory(overlays).clone());
    let homes = HOMES.into_iter().filter_map(|selector| dom::find(&foreground, selector));
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    for candidate in remembered.into_iter().chain(homes) {
        if candidate.tab_index() < 0 {
            candidate.set_tab_index(-1);
        }
        let _ = candidate.focus_with_options(&options);
        if !is_lost() {
            return;
        }
    }
}

fn is_lost() -> bool {
    // `main` holds the focus only until its screen has something better.
    document()
        .active_element()
        .is_none_or(|focused| focused.matches("body, main, :disabled, [hidden]") == Ok(true))
}

fn remember(event: Event) {
    let target = event.target().and_then(|target| target.dyn_into::<HtmlElement>().ok());
    if !is_lost() {
        state::with(|overlays| *memory(overlays) = target);
    }
}

fn memory(overlays: &mut Overlays) -> &mut Option<HtmlElement> {
    match overlays.stack.top_dialog() {
        Some(dialog) => &mut dialog.focused,
        None => &mut overlays.focused,
    }
}
