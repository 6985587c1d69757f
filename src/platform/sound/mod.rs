//! Sound effects and ambience, synthesized with Web Audio: the game ships no audio files.

mod ambience;
mod bed;
mod score;
mod synth;

use leptos::prelude::{document, untrack};

use super::{dom, frames, settings};
pub use ambience::keep_ambience;
pub use score::Cue;

/// Plays a cue unless the sound is off, together with the frame that shows its cause.
pub fn play(cue: Cue) {
    let play = move || synth::play(&score::notes(cue));
    match untrack(settings::current).muted {
        true => {}
        // A hidden page paints nothing.
        false if document().hidden() => play(),
        false => frames::after_paint(play),
    }
}

/// Resumes the audio at every press, since iOS lets nothing else do so, and most cues come later, from a timer.
pub fn resume_at_presses() {
    for press in ["click", "keydown"] {
        dom::capture(press, |_: web_sys::Event| {
            if !untrack(settings::current).muted {
                synth::resume();
            }
        });
    }
}

/// Starts the audio ahead of the first cue.
pub fn prepare() {
    if !untrack(settings::current).muted {
        synth::play(&[]);
    }
}
