//! Code that the first screens do without. A release build downloads it while the player is on those screens.
//!
//! A module keeps its late function in a [`Late`], and fills that in a `link` function which `app/parts.rs` calls.
//! Whatever only that function reaches then leaves the first download.

use std::sync::OnceLock;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::waits::Wait;

// `src/boot/parts.ts`
#[wasm_bindgen]
extern "C" {
    /// Resolves once another part is linked. One that fails to arrive has the player asked to retry.
    #[wasm_bindgen(js_namespace = emberdeepParts, js_name = needMore)]
    fn need_parts() -> js_sys::Promise;
}

thread_local! {
    static FILLED: ArcTrigger = ArcTrigger::new();
}

pub struct Late<F>(OnceLock<F>);

impl<F: Copy + Send + Sync> Late<F> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    pub fn fill(&self, function: F) {
        // Or the optimizer, seeing only one value ever stored, calls it directly and brings it into the first download.
        self.0.get_or_init(|| std::hint::black_box(function));
        FILLED.with(Notify::notify);
    }

    /// The function if it is here. Otherwise the player waits, and the calling view runs again on its arrival.
    pub fn get(&self) -> Option<F> {
        self.0.get().copied().or_else(|| {
            FILLED.with(Track::track);
            let wait = Wait::begin();
            on_cleanup(move || drop(wait));
            drop(need_parts());
            None
        })
    }

    /// The same, but nobody waits for it.
    pub fn if_here(&self) -> Option<F> {
        self.0.get().copied().or_else(|| {
            FILLED.with(Track::track);
            None
        })
    }

    /// Has the player wait for the function.
    pub async fn arrival(&self) -> F {
        loop {
            if let Some(function) = self.0.get() {
                return *function;
            }
            let _wait = Wait::begin();
            _ = need_parts().await;
        }
    }

    /// What `draw` makes with the function, untracked, as soon as that is here.
    pub fn view(&'static self, draw: impl Fn(F) -> AnyView + Send + 'static) -> AnyView {
        match self.0.get() {
            Some(&function) => untrack(|| draw(function)),
            None => (move || self.get().map(|function| untrack(|| draw(function)))).into_any(),
        }
    }
}
