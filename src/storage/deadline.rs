//! A limit on waiting, for browser calls that may never answer.

use js_sys::Promise;
use leptos::prelude::set_timeout_with_handle;
use std::{cell::Cell, rc::Rc, time::Duration};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// The result of `work`, or `None` if it takes longer than `limit`.
///
/// Late work runs on unobserved: dropping it would free callbacks that IndexedDB still holds.
pub async fn within<T: 'static>(
    limit: Duration,
    work: impl Future<Output = T> + 'static,
) -> Option<T> {
    let mut resolver = None;
    let woken = Promise::new(&mut |resolve, _| resolver = Some(resolve));
    let resolve = resolver?;
    let wake = move || drop(resolve.call0(&JsValue::NULL));
    let timer = set_timeout_with_handle(wake.clone(), limit);
    let result = Rc::new(Cell::new(None));
    let outbox = Rc::clone(&result);
    spawn_local(async move {
        outbox.set(Some(work.await));
        wake();
    });
    JsFuture::from(woken).await.ok()?;
    if let Ok(timer) = timer {
        timer.clear();
    }
    result.take()
}
