//! Dialogs that are built while the player pauses, and wait off the page. Opening one is then only the browser's work.

use leptos::mount::{UnmountHandle, mount_to};
use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use web_sys::HtmlElement;

use super::dialog::Cue;
use super::rehearsal::{at_each_pause, measure, new_stage};
use crate::platform::dom;

struct Built<K> {
    key: K,
    state: State,
    stage: HtmlElement,
    cue: Cue,
    owner: Owner,
    _mounted: UnmountHandle<AnyViewState>,
}

#[derive(PartialEq)]
enum State {
    Waiting,
    Open,
    /// Taking it down waits for a pause too.
    Stale,
}

impl<K> Drop for Built<K> {
    fn drop(&mut self) {
        self.owner.cleanup();
        self.stage.remove();
    }
}

#[derive(Clone, Copy)]
pub struct Wings<K: 'static> {
    built: StoredValue<Vec<Built<K>>, LocalStorage>,
    is_in_use: RwSignal<bool>,
}

impl<K: Copy + PartialEq + Send + Sync> Wings<K> {
    pub fn new() -> Self {
        let wings =
            Self { built: StoredValue::new_local(Vec::new()), is_in_use: RwSignal::new(false) };
        on_cleanup(move || wings.take_down(|_| true));
        wings
    }

    /// Keeps the `wanted` dialogs ready. They are built afresh after a change to anything that `wanted` reads.
    pub fn keep_ready(
        self,
        wanted: impl Fn() -> Vec<K> + Send + Sync + 'static,
        draw: impl Fn(K) -> AnyView + Clone + 'static,
    ) {
        let (owner, keys) = (Owner::new(), RwSignal::new(Vec::new()));
        Effect::new(move || {
            keys.set(wanted());
            for built in self.built.write_value().iter_mut().filter(|it| it.state == State::Waiting)
            {
                built.owner.pause();
                built.state = State::Stale;
            }
        });
        Effect::new(move || {
            let (keys, owner, draw) = (keys.get(), owner.clone(), draw.clone());
            if !self.is_in_use.get() {
                at_each_pause(move || {
                    self.take_down(|it| it.state == State::Stale);
                    let is_missing =
                        |key: &K| self.built.read_value().iter().all(|it| it.key != *key);
                    let key = keys.iter().copied().find(is_missing)?;
                    self.build(key, owner.child(), || draw(key))
                });
            }
        });
    }

    /// Opens the dialog for as long as the calling view is mounted. False if it is not ready.
    pub fn enter(self, key: K) -> bool {
        self.is_in_use.set(true);
        on_cleanup(move || {
            self.take_down(|it| it.state == State::Open);
            self.is_in_use.try_set(false);
        });
        let mut built = self.built.write_value();
        let ready = built.iter_mut().find(|it| it.key == key && it.state == State::Waiting);
        let main = document().body().and_then(|body| dom::find(&body, "main"));
        let (Some(ready), Some(main)) = (ready, main) else { return false };
        _ = main.append_child(&ready.stage);
        ready.state = State::Open;
        ready.cue.give();
        true
    }

    fn build(self, key: K, owner: Owner, draw: impl FnOnce() -> AnyView) -> Option<()> {
        let stage = new_stage()?;
        let cue = owner.with(Cue::provide);
        let view = owner.with(|| untrack(draw));
        let mounted = owner.with(|| mount_to(stage.clone(), || view));
        measure(&stage);
        let built = Built { key, state: State::Waiting, stage, cue, owner, _mounted: mounted };
        self.built.write_value().push(built);
        Some(())
    }

    fn take_down(self, is_done: impl Fn(&Built<K>) -> bool) {
        // They are dropped only once the list is free again.
        self.built
            .try_update_value(|built| built.extract_if(.., |it| is_done(it)).collect::<Vec<_>>());
    }
}
