//! Short forms of the DOM calls that Leptos has none for.

use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure, convert::FromWasmAbi};
use web_sys::{Element, Event, HtmlElement, MutationObserver, MutationObserverInit};

/// Hears an event before any element does, for the life of the page.
pub fn capture<E: FromWasmAbi + 'static>(name: &str, listener: fn(E)) {
    let listener = Closure::<dyn Fn(E)>::new(listener).into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
}

/// Calls `changed` after elements have been added, moved, removed, renamed or disabled, for the life of the page.
pub fn on_change(changed: fn()) {
    let changed = Closure::<dyn Fn()>::new(changed).into_js_value();
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_character_data(true);
    let attributes = ["disabled", "hidden", "aria-label"].map(wasm_bindgen::JsValue::from);
    options.set_attribute_filter(&js_sys::Array::from_iter(attributes));
    if let Ok(observer) = MutationObserver::new(changed.unchecked_ref()) {
        let _ = observer.observe_with_options(&document(), &options);
    }
}

/// Stops an event from doing anything, or being heard by anything further.
pub fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

/// Whether the event happened in an element that matches `selector`.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

pub fn find(within: &Element, selector: &str) -> Option<HtmlElement> {
    Some(within.query_selector(selector).ok()??.unchecked_into())
}

pub fn find_all(within: &Element, selector: &str) -> impl Iterator<Item = HtmlElement> + use<> {
    let found = within.query_selector_all(selector).ok();
    (0..).map_while(move |index| Some(found.as_ref()?.get(index)?.unchecked_into()))
}

pub fn append(parent: &Element, tag: &str, class: &str) -> Option<Element> {
    let child = document().create_element(tag).ok()?;
    child.set_class_name(class);
    parent.append_child(&child).ok()?;
    Some(child)
}
