//! The moment in a frame at which sizes and places cost nothing to read.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    type ResizeObserver;

    #[wasm_bindgen(constructor)]
    fn new(callback: &JsValue) -> ResizeObserver;

    #[wasm_bindgen(method)]
    fn observe(this: &ResizeObserver, element: &Element);

    #[wasm_bindgen(method)]
    fn disconnect(this: &ResizeObserver);
}

/// Calls `read` once the next frame is laid out, and before it is painted: when a new observer first reports.
pub fn after_layout(read: fn()) {
    let report = Closure::once_into_js(move |_: Array, observer: ResizeObserver| {
        observer.disconnect();
        read();
    });
    if let Some(page) = document().document_element() {
        ResizeObserver::new(&report).observe(&page);
    }
}
