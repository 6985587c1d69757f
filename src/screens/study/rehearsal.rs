//! A Study that nobody sees, for a guest whose table has yet to answer.

use emberdeep_rules::{Difficulty, HeroId, Playthrough};
use leptos::prelude::*;

use super::StudyScreen;
use crate::components::rehearsal::lay_out;
use crate::play::Controller;

pub fn rehearse() {
    lay_out(&mut || {
        let made_up = Playthrough::new(0, &[HeroId::default()], Difficulty::Normal).ok()?;
        // A controller of its own, which stores nothing.
        Controller::provide(|_| ()).open(made_up);
        Some(view! { <StudyScreen /> }.into_any())
    });
}
