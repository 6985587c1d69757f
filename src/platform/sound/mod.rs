//! Sound effects and ambience, synthesized with Web Audio: the game ships no audio files.

mod ambience;
mod bed;
mod score;
mod synth;

use leptos::prelude::untrack;

use super::late::late;
use super::settings;
pub use ambience::keep_ambience;
pub use score::Cue;

/// Plays a cue unless the sound is off. Nothing waits for a sound: until its code has arrived, there is none.
pub fn play(cue: Cue) {
    if !untrack(settings::current).muted
        && let Some(perform) = late!(Fight, perform as fn(Cue)).get()
    {
        perform(cue);
    }
}

/// Starts the audio ahead of the first cue. For late code.
pub fn prepare() {
    if !untrack(settings::current).muted {
        synth::play(&[]);
    }
}

fn perform(cue: Cue) {
    synth::play(&score::notes(cue));
}
