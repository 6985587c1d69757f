//! Asking the browser not to clear the saves when it tidies up.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Whether the browser has promised to keep the site's data. With `ask`, requests that promise.
pub async fn is_persistent(ask: bool) -> bool {
    let navigator = window().navigator();
    // Absent outside a secure context, such as a phone on the local network.
    if !Reflect::get(&navigator, &"storage".into()).is_ok_and(|manager| manager.is_object()) {
        return false;
    }
    let manager = navigator.storage();
    let Ok(answer) = (if ask { manager.persist() } else { manager.persisted() }) else {
        return false;
    };
    JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy())
}
