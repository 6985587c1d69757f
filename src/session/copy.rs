//! The server's copy of the slots and the profile, which outlives a browser that has been wiped.

use std::time::Duration;

use emberdeep_rules::LoadError;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::{future_to_promise, spawn_local};

use super::context::Session;
use crate::components::toast;
use crate::platform::late::Late;
use crate::storage::{Note, SaveState, json, within};
use crate::table::net;

/// How long the title waits for a copy that it knows is there.
const PATIENCE: Duration = Duration::from_secs(3);

type Task = std::pin::Pin<Box<dyn Future<Output = bool>>>;

static TAKE_IN: Late<fn(Session, String) -> Task> = Late::new();

pub fn link() {
    TAKE_IN.fill(|session, text| Box::pin(session.take_in_copy(text)));
}

impl Session {
    /// None until the server has said, and where no copy can be kept.
    pub fn is_copied(self) -> Option<bool> {
        self.is_copied.get()
    }

    /// Switching it off deletes the copy.
    pub fn switch_copy(self, is_on: bool) {
        self.is_copied.set(Some(is_on));
        spawn_local(async move {
            if net::load().await.switch_copy(is_on).await.is_err() {
                self.is_copied.set(Some(!is_on));
                toast::show("The server did not answer, so nothing has changed.");
            } else if is_on {
                self.copy_soon().await;
            }
        });
    }

    /// Call once the saves have been read. It waits only for a browser that has been wiped.
    pub(super) async fn start_copying(self) {
        if !net::keeps_copy() {
            return;
        }
        if self.is_empty() {
            Note::HasServersCopy.clear();
        }
        if self.is_empty() && net::has_copy() {
            within(PATIENCE, self.meet_copy()).await;
        } else {
            spawn_local(self.meet_copy());
        }
    }

    /// Call from the root component.
    pub(super) fn copy_each_change(self) {
        let is_due = Memo::new(move |_| {
            self.is_copied() == Some(true) && self.storage.state_of_all() != SaveState::Saving
        });
        Effect::new(move || {
            if is_due.get() {
                spawn_local(self.copy_soon());
            }
        });
    }

    fn is_empty(self) -> bool {
        untrack(|| self.storage.by_recency().is_empty() && self.storage.profile().is_empty())
    }

    /// Nothing is sent until these saves have taken in the copy, which they would otherwise replace.
    async fn meet_copy(self) {
        let is_wanted = Note::HasServersCopy.read().is_none();
        let Some(text) = net::load().await.visit_copy(is_wanted).await.as_string() else {
            return self.is_copied.set(Some(false));
        };
        if text.is_empty() || TAKE_IN.arrival().await(self, text).await {
            Note::HasServersCopy.write("yes");
            self.is_copied.set(Some(true));
        }
    }

    /// Whether the copy may now be replaced.
    async fn take_in_copy(self, text: String) -> bool {
        match json::archive(&text) {
            Ok(archive) => _ = self.import_everything(archive).await,
            Err(error) => return !matches!(error, LoadError::Newer(_)),
        }
        self.imported.set(None);
        true
    }

    async fn copy_soon(self) {
        // Saves that the browser would not give, or that another tab has overtaken, are no copy to keep.
        let is_sound = move || !self.storage.is_unavailable() && !self.is_overtaken();
        let archive = move || untrack(|| self.everything().filter(|_| is_sound()));
        let refresh = move || {
            future_to_promise(async move {
                self.storage.refresh().await;
                Ok(JsValue::UNDEFINED)
            })
        };
        thread_local! {
            static CALLBACKS: std::cell::OnceCell<[JsValue; 2]> = const { std::cell::OnceCell::new() };
        }
        let has_sent = CALLBACKS.with(|it| it.get().is_some());
        if self.is_empty() && !has_sent {
            return;
        }
        let [archive, refresh] = CALLBACKS.with(|callbacks| {
            let make = || {
                [
                    Closure::<dyn Fn() -> Option<String>>::new(archive).into_js_value(),
                    Closure::<dyn Fn() -> js_sys::Promise>::new(refresh).into_js_value(),
                ]
            };
            callbacks.get_or_init(make).clone()
        });
        net::load().await.copy_soon(archive.unchecked_ref(), refresh.unchecked_ref());
    }
}
