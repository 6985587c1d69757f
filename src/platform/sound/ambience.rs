//! When a bed plays, and how loud.

use emberdeep_rules::Theme;
use leptos::prelude::*;

use super::bed::Bed;
use super::synth;
use crate::platform::settings::{self, Volume};

/// Plays the theme's bed for as long as the caller exists. `tension` runs from 0, at peace, to 1.
pub fn keep_ambience(theme: Theme, tension: Memo<f32>) {
    let is_hidden = RwSignal::new(document().hidden());
    let listener = window_event_listener_untyped("visibilitychange", move |_| {
        is_hidden.set(document().hidden())
    });
    on_cleanup(move || listener.remove());

    // The effect keeps the bed, which stops when it is dropped.
    Effect::new(move |bed: Option<Option<Bed>>| {
        let (settings, tension) = (settings::current(), tension.get());
        let level = match settings.ambience {
            _ if settings.muted || is_hidden.get() => return None,
            Volume::Off => return None,
            Volume::Low => 0.4,
            Volume::Medium => 1.0,
            Volume::High => 2.0,
        };
        let bed = bed
            .flatten()
            .filter(Bed::is_alive)
            .or_else(|| synth::with(|synth| Bed::start(synth, theme)))?;
        let _ = bed.set(level, tension);
        // Read again, so that a new bed follows its context too.
        Some(bed).filter(Bed::is_alive)
    });
}
