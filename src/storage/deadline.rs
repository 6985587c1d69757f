//! A limit on waiting, for browser calls that may never answer.

use futures::channel::oneshot;
use futures::future::{Either, select};
use leptos::prelude::set_timeout_with_handle;
use std::time::Duration;
use wasm_bindgen_futures::spawn_local;

/// The result of `work`, or `None` if it takes longer than `limit`.
///
/// Late work runs on unobserved: dropping it would free callbacks that IndexedDB still holds.
pub async fn within<T: 'static>(
    limit: Duration,
    work: impl Future<Output = T> + 'static,
) -> Option<T> {
    let (finish, finished) = oneshot::channel();
    let (expire, expired) = oneshot::channel();
    spawn_local(async move { drop(finish.send(work.await)) });
    let timer = set_timeout_with_handle(move || expire.send(()).unwrap_or_default(), limit).ok()?;
    let Either::Left((result, _)) = select(finished, expired).await else { return None };
    timer.clear();
    result.ok()
}
