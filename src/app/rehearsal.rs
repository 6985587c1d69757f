//! A Study that nobody sees, built while a guest waits for the tables' code.

use std::time::Duration;

use emberdeep_rules::{Difficulty, HeroId, Playthrough};
use leptos::prelude::*;

use crate::components::rehearsal::lay_out;
use crate::play::Controller;
use crate::screens::study::StudyScreen;
use crate::table::net;

/// Call from the root component. The title is drawn first.
pub fn prepare_for_guest() {
    if net::is_invited() {
        let owner = Owner::new();
        let rehearse = move || _ = owner.with(|| untrack(|| lay_out(&mut made_up_study)));
        request_animation_frame(move || set_timeout(rehearse, Duration::ZERO));
    }
}

fn made_up_study() -> Option<AnyView> {
    let playthrough = Playthrough::new(0, &[HeroId::default()], Difficulty::Normal).ok()?;
    // A controller of its own, which stores nothing.
    Controller::provide(|_| ()).open(playthrough);
    Some(view! { <StudyScreen /> }.into_any())
}
