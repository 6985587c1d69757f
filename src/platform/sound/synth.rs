//! Turns notes into Web Audio nodes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use js_sys::{Date, Promise};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AudioBuffer, AudioContext, AudioParam, AudioScheduledSourceNode, BiquadFilterType,
    OscillatorType,
};

const ATTACK_SECONDS: f64 = 0.008;
const SILENCE: f32 = 0.001;
/// Enough that the ear does not hear it go round.
const NOISE_SAMPLES: u32 = 1 << 17;
/// Longer than any cue. A running context keeps the audio hardware awake.
const SLEEP_AFTER: Duration = Duration::from_secs(4);
/// How long a context that was told to resume may take to start its clock, in milliseconds.
const STARTS_WITHIN: f64 = 1000.0;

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

pub struct Synth {
    pub context: AudioContext,
    noise: AudioBuffer,
    sleep: Cell<Option<TimeoutHandle>>,
    /// Something is sounding that has no end of its own.
    is_held: Cell<bool>,
    /// When it was told to resume, and what its clock then read.
    woken: Cell<Option<(f64, f64)>>,
}

thread_local! {
    static SYNTH: RefCell<Option<Rc<Synth>>> = const { RefCell::new(None) };
    static REPLACED: ArcTrigger = ArcTrigger::new();
}

/// `None` where nothing may sound: in a hidden tab, or before the first press, when a browser would hold the notes
/// back and play them late.
pub fn with<T>(sound: impl FnOnce(&Synth) -> Result<T, JsValue>) -> Option<T> {
    let activation = window().navigator().user_activation();
    if document().hidden() || activation.is_truthy() && !activation.has_been_active() {
        return None;
    }
    // After a call or a spell in the background, iOS may leave a context that nothing starts again, whatever its state.
    if let Some(dead) = SYNTH.with_borrow_mut(|synth| synth.take_if(|it| it.is_frozen())) {
        dead.stay_awake();
        let _ = dead.context.close().map(settle);
        REPLACED.with(ArcTrigger::notify);
    }
    let synth = existing().or_else(|| Synth::new().ok().map(Rc::new))?;
    SYNTH.set(Some(Rc::clone(&synth)));
    sound(&synth).ok()
}

fn existing() -> Option<Rc<Synth>> {
    SYNTH.with_borrow(Clone::clone)
}

/// Whether `context` is still the one that sounds. A tracked read.
pub fn is_current(context: &AudioContext) -> bool {
    REPLACED.with(ArcTrigger::track);
    existing().is_some_and(|synth| synth.context == *context)
}

pub fn play(notes: &[Note]) {
    with(|synth| {
        synth.wake()?;
        notes.iter().try_for_each(|note| synth.schedule(note))
    });
}

/// Wakes the synth, if there is one.
pub fn resume() {
    if existing().is_some() {
        play(&[]);
    }
}

/// Lets the synth sleep again after [`Synth::hold`].
pub fn release() {
    if let Some(synth) = existing() {
        synth.is_held.set(false);
        let _ = synth.wake();
    }
}

/// An interrupted context refuses, which is no error: it is asked again at the next press.
fn settle(request: Promise) {
    spawn_local(async move { _ = JsFuture::from(request).await });
}

impl Synth {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let mut state = 1_u32;
        let sample = |_| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            state.cast_signed() as f32 / i32::MAX as f32
        };
        let samples: Vec<f32> = (0..NOISE_SAMPLES).map(sample).collect();
        let noise = context.create_buffer(1, NOISE_SAMPLES, context.sample_rate())?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self {
            context,
            noise,
            sleep: Cell::new(None),
            is_held: Cell::new(false),
            woken: Cell::new(None),
        })
    }

    /// Keeps it awake until [`release`].
    pub fn hold(&self) -> Result<(), JsValue> {
        self.is_held.set(true);
        self.wake()
    }

    fn is_frozen(&self) -> bool {
        let clock = self.context.current_time();
        self.woken.get().is_some_and(|(at, read)| clock == read && Date::now() - at > STARTS_WITHIN)
    }

    fn stay_awake(&self) {
        if let Some(sleep) = self.sleep.take() {
            sleep.clear();
        }
    }

    fn wake(&self) -> Result<(), JsValue> {
        settle(self.context.resume()?);
        let clock = self.context.current_time();
        if self.woken.get().is_none_or(|(_, read)| read != clock) {
            self.woken.set(Some((Date::now(), clock)));
        }
        self.stay_awake();
        if !self.is_held.get() {
            let context = self.context.clone();
            let sleep =
                set_timeout_with_handle(move || drop(context.suspend().map(settle)), SLEEP_AFTER)?;
            self.sleep.set(Some(sleep));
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
                filter.set_type(BiquadFilterType::Bandpass);
                (self.noise()?, filter.frequency())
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

    pub fn noise(&self) -> Result<AudioScheduledSourceNode, JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.noise));
        source.set_loop(true);
        Ok(source.into())
    }

    pub fn oscillator(
        &self,
        shape: OscillatorType,
    ) -> Result<(AudioScheduledSourceNode, AudioParam), JsValue> {
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(shape);
        let pitch = oscillator.frequency();
        Ok((oscillator.into(), pitch))
    }
}
