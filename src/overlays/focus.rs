//! Keeps the focus in the top dialog, and off the page's body, where a keyboard or screen reader would lose its place.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, Node};

use super::state::{self, Overlays};
use crate::platform::dom;

/// Where the focus goes when what had it is gone: the first of these that the foreground has.
const HOMES: [&str; 4] = ["[data-focus-home]", ".dialog__title", "main h1", "main"];
const TAB_STOPS: &str = ":is(a[href], button, input, select, textarea, summary, [tabindex])\
    :not(:disabled, [tabindex='-1'], [type=radio]:not(:checked))";

pub fn watch() {
    dom::capture("focusin", remember);
    dom::capture("keydown", |event: ev::KeyboardEvent| _ = wrap_tab(&event));
}

/// Focuses a dialog that has just opened. It stays scrolled to its top, where it says what it is about.
pub fn enter(dialog: &Element) {
    let first = dom::find(dialog, "[data-default]").or_else(|| dom::find(dialog, ".dialog__title"));
    if let Some(first) = first {
        focus_in_place(&first);
    }
}

/// If the focus is nowhere, returns it to where it last was in the foreground, or else to the foreground's home.
pub fn rescue() {
    let Some(foreground) = state::foreground().filter(|_| is_lost()) else { return };
    let remembered = state::with(|overlays| memory(overlays).clone());
    let homes = HOMES.into_iter().filter_map(|selector| dom::find(&foreground, selector));
    for candidate in remembered.into_iter().filter(|it| foreground.contains(Some(it))).chain(homes)
    {
        if candidate.tab_index() < 0 {
            candidate.set_tab_index(-1);
        }
        focus_in_place(&candidate);
        if !is_lost() {
            return;
        }
    }
}

fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

fn is_lost() -> bool {
    // `main` holds the focus only until its screen has something better.
    document().active_element().is_none_or(|focused| {
        focused.matches("body, main, :disabled, [hidden]") == Ok(true) || is_behind_dialog(&focused)
    })
}

fn is_behind_dialog(element: &Element) -> bool {
    state::top_dialog().is_some_and(|dialog| !dialog.contains(Some(element)))
}

fn remember(event: Event) {
    let Some(target) = event.target().and_then(|it| it.dyn_into::<HtmlElement>().ok()) else {
        return;
    };
    if is_behind_dialog(&target) {
        rescue();
    } else if !is_lost() {
        state::with(|overlays| *memory(overlays) = Some(target));
    }
}

/// Tab goes round from one end of a dialog to the other.
fn wrap_tab(event: &ev::KeyboardEvent) -> Option<()> {
    let is_tab = event.key() == "Tab" && !(event.ctrl_key() || event.alt_key() || event.meta_key());
    let (dialog, focused) = (state::top_dialog().filter(|_| is_tab)?, document().active_element()?);
    let stops: Vec<_> =
        dom::find_all(&dialog, TAB_STOPS).filter(|it| it.offset_parent().is_some()).collect();
    let (onward, other_end) = match event.shift_key() {
        false => (Node::DOCUMENT_POSITION_FOLLOWING, stops.first()?),
        true => (Node::DOCUMENT_POSITION_PRECEDING, stops.last()?),
    };
    if stops.iter().all(|stop| focused.compare_document_position(stop) & onward == 0) {
        event.prevent_default();
        other_end.focus().ok()?;
    }
    Some(())
}

fn memory(overlays: &mut Overlays) -> &mut Option<HtmlElement> {
    match overlays.stack.top_dialog() {
        Some(dialog) => &mut dialog.focused,
        None => &mut overlays.focused,
    }
}
