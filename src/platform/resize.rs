//! Hears of changes of size, so that nothing need measure the page to find them.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    pub(super) type ResizeObserver;
    #[wasm_bindgen(constructor)]
    pub(super) fn new(callback: &JsValue) -> ResizeObserver;
    #[wasm_bindgen(method)]
    pub(super) fn observe(this: &ResizeObserver, element: &Element);
    #[wasm_bindgen(method)]
    pub(super) fn disconnect(this: &ResizeObserver);
}

/// Calls `resized` once the elements are laid out, and whenever one changes size, until the current owner is cleaned
/// up. The page is then laid out and not yet painted, so measuring it costs nothing.
pub fn watch(elements: &[&Element], resized: impl Fn() + 'static) {
    let observer = ResizeObserver::new(&Closure::<dyn Fn()>::new(resized).into_js_value());
    for element in elements {
        observer.observe(element);
    }
    let observer = StoredValue::new_local(observer);
    on_cleanup(move || _ = observer.try_with_value(ResizeObserver::disconnect));
}
