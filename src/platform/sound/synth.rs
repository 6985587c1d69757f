//! Turns notes into Web Audio nodes.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use leptos::prelude::{TimeoutHandle, set_timeout_with_handle, window};
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioParam, AudioScheduledSourceNode, BiquadFilterType,
    OscillatorType,
};

const ATTACK_SECONDS: f64 = 0.008;
const SILENCE: f32 = 0.001;
/// Longer than any cue. A running context keeps the audio hardware awake.
const SLEEP_AFTER: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
pub enum Voice {
    Pure,
    Bell,
    Brass,
    /// White noise in a band round the pitch.
    Noise,
}

/// Pitches are in hertz and times in seconds.
#[derive(Clone, Copy)]
pub struct Note {
    voice: Voice,
    pitch: f32,
    end_pitch: f32,
    start: f32,
    length: f32,
    volume: f32,
}

impl Note {
    pub fn new(voice: Voice, pitch: f32, length: f32, volume: f32) -> Self {
        Self { voice, pitch, end_pitch: pitch, start: 0.0, length, volume }
    }

    pub fn gliding_to(self, end_pitch: f32) -> Self {
        Self { end_pitch, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { start: self.start + delay, ..self }
    }
}

struct Synth {
    context: AudioContext,
    noise: AudioBuffer,
    sleep: Cell<Option<TimeoutHandle>>,
}

thread_local! {
    static SYNTH: OnceCell<Result<Synth, JsValue>> = const { OnceCell::new() };
}

pub fn play(notes: &[Note]) -> Result<(), JsValue> {
    // Before the first press a browser would hold the notes back and play them late.
    let activation = window().navigator().user_activation();
    if activation.is_truthy() && !activation.has_been_active() {
        return Ok(());
    }
    SYNTH.with(|synth| {
        let synth = synth.get_or_init(Synth::new).as_ref()?;
        synth.wake()?;
        for note in notes {
            synth.schedule(note)?;
        }
        Ok(())
    })
}

impl Synth {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let samples: Vec<f32> =
            (0..8192).map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0).collect();
        let noise = context.create_buffer(1, samples.len() as u32, context.sample_rate())?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context, noise, sleep: Cell::new(None) })
    }

    fn wake(&self) -> Result<(), JsValue> {
        let _ = self.context.resume()?;
        let context = self.context.clone();
        let sleep = set_timeout_with_handle(move || drop(context.suspend()), SLEEP_AFTER)?;
        if let Some(earlier) = self.sleep.replace(Some(sleep)) {
            earlier.clear();
        }
        Ok(())
    }

    fn schedule(&self, note: &Note) -> Result<(), JsValue> {
        let start = self.context.current_time() + f64::from(note.start);
        let end = start + f64::from(note.length);
        let filter = self.context.create_biquad_filter()?;
        let (source, pitch) = match note.voice {
            Voice::Pure => self.oscillator(OscillatorType::Sine)?,
            Voice::Bell => self.oscillator(OscillatorType::Triangle)?,
            Voice::Brass => self.oscillator(OscillatorType::Sawtooth)?,
            Voice::Noise => {
                let source = self.context.create_buffer_source()?;
                source.set_buffer(Some(&self.noise));
                source.set_loop(true);
                filter.set_type(BiquadFilterType::Bandpass);
                (source.into(), filter.frequency())
            }
        };
        filter.frequency().set_value(note.pitch * 5.0);
        pitch
            .set_value_at_time(note.pitch, start)?
            .exponential_ramp_to_value_at_time(note.end_pitch, end)?;

        let envelope = self.context.create_gain()?;
        envelope
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(note.volume, start + ATTACK_SECONDS)?
            .exponential_ramp_to_value_at_time(SILENCE, end)?;
        source.connect_with_audio_node(&filter)?.connect_with_audio_node(&envelope)?;
        envelope.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }

    fn oscillator(
        &self,
        shape: OscillatorType,
    ) -> Result<(AudioScheduledSourceNode, AudioParam), JsValue> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(shape);
        let pitch = oscillator.frequency();
        Ok((oscillator.into(), pitch))
    }
}
