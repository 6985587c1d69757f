//! Fetches a hint, once for each situation.

use std::sync::{Arc, Weak};

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::model::situation::Situation;
use crate::platform::waits::Wait;
use crate::play::{Controller, thinking};

type Sequel = Box<dyn FnOnce() + Send + Sync>;

#[derive(Clone, Copy)]
pub struct Adviser {
    controller: Controller,
    /// The situation that was last asked about.
    asked: StoredValue<Weak<Situation>>,
    /// Set while the player waits for the answer.
    waiting: StoredValue<Option<(Wait, Sequel)>>,
}

impl Adviser {
    pub fn new(controller: Controller) -> Self {
        Self { controller, asked: StoredValue::default(), waiting: StoredValue::default() }
    }

    /// Has the bot begin, unless it has.
    pub fn ponder(self, situation: Arc<Situation>) {
        if !situation.is_turn() || self.is_about(&situation) {
            return;
        }
        let open = self.controller.playthrough().read_untracked();
        let Some(answer) = open.as_ref().map(|open| thinking::ask(open, false)) else { return };
        self.asked.set_value(Arc::downgrade(&situation));
        spawn_local(async move {
            situation.learn(answer.await);
            if self.is_about(&situation)
                && let Some(Some((_wait, then))) = self.waiting.try_update_value(Option::take)
            {
                then();
            }
        });
    }

    /// Runs `then` once the situation has its hint.
    pub fn wait_for(self, situation: Arc<Situation>, then: impl FnOnce() + Send + Sync + 'static) {
        self.waiting.set_value(Some((Wait::begin(), Box::new(then))));
        self.ponder(situation);
    }

    pub fn stop_waiting(self) {
        self.waiting.set_value(None);
    }

    fn is_about(self, situation: &Arc<Situation>) -> bool {
        self.asked.try_with_value(|asked| asked.as_ptr() == Arc::as_ptr(situation)) == Some(true)
    }
}
