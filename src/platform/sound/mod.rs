//! Sound effects, synthesized with Web Audio: the game ships no audio files.

mod score;
mod synth;

use leptos::prelude::untrack;

use super::settings;
pub use score::Cue;

/// Plays a cue unless the sound is off. A browser that can't play it stays silent.
pub fn play(cue: Cue) {
    if !untrack(settings::current).muted {
        let _ = synth::play(&score::notes(cue));
    }
}
