//! What play needs from the world outside the game.

use std::time::Duration;

use emberdeep_rules::{Command, Playthrough};
use leptos::prelude::{set_timeout, untrack};
use wasm_bindgen_futures::spawn_local;

use super::thinking;
use crate::components::toast;
use crate::platform::settings;
use crate::platform::sound::{self, Cue};

pub trait Host: Send + Sync {
    fn save(&self, playthrough: &Playthrough);
    /// Tells the player why a command was not taken.
    fn refuse(&self, reason: &str);
    fn sound(&self, cue: Cue);
    fn is_motion_reduced(&self) -> bool;
    /// Runs `then` after what would be `millis` at normal speed.
    fn after(&self, millis: u32, then: Box<dyn FnOnce() + Send>);
    /// Gives `then` the move of the companion who is asked.
    fn lead(&self, playthrough: &Playthrough, then: Box<dyn FnOnce(Option<Command>)>);
}

pub struct Browser {
    pub save: Box<dyn Fn(&Playthrough) + Send + Sync>,
}

impl Host for Browser {
    fn save(&self, playthrough: &Playthrough) {
        (self.save)(playthrough);
    }

    fn refuse(&self, reason: &str) {
        toast::show(reason);
    }

    fn sound(&self, cue: Cue) {
        sound::play(cue);
    }

    fn is_motion_reduced(&self) -> bool {
        untrack(settings::reduced_motion)
    }

    fn after(&self, millis: u32, then: Box<dyn FnOnce() + Send>) {
        set_timeout(then, Duration::from_millis(settings::paced(millis).into()));
    }

    fn lead(&self, playthrough: &Playthrough, then: Box<dyn FnOnce(Option<Command>)>) {
        let answer = thinking::ask(playthrough, true);
        spawn_local(async move { then(answer.await.map(|hint| hint.command)) });
    }
}
