//! A theme's ambience, as a graph that runs by itself: slow oscillators move it, and no script does.

use std::cell::Cell;

use emberdeep_rules::Theme;
use wasm_bindgen::JsValue;
use web_sys::OscillatorType::{Sawtooth, Sine, Triangle};
use web_sys::{
    AudioContext, AudioNode, AudioParam, AudioScheduledSourceNode, BiquadFilterNode,
    BiquadFilterType, GainNode, OscillatorType,
};

use super::synth::{self, Synth};

/// Of the whole bed at the usual volume. The cues are several times as loud.
const LEVEL: f32 = 0.09;

/// Pitches and rates are in hertz.
struct Recipe {
    /// The drone's root, and its second note as a ratio.
    drone: (f32, f32),
    /// Moving air or water: its pitch, how narrow it is, how loud, and how fast it swells.
    air: (f32, f32, f32, f32),
    /// A sound that strikes and dies away, such as a drip or a far hammer: its pitch, rate and loudness.
    knock: (f32, f32, f32),
}

fn recipe(theme: Theme) -> Recipe {
    let (drone, air, knock) = match theme {
        Theme::Warren => ((123.5, 1.19), (420.0, 1.2, 0.9, 0.13), (147.0, 0.9, 0.3)),
        Theme::Flooded => ((98.0, 1.5), (750.0, 0.6, 1.1, 0.21), (1320.0, 0.53, 0.12)),
        Theme::Crypt => ((146.8, 1.5), (590.0, 9.0, 1.6, 0.06), (293.7, 0.11, 0.2)),
        Theme::Fungal => ((130.8, 1.26), (2600.0, 5.0, 0.5, 0.33), (523.0, 0.31, 0.1)),
        Theme::Frost => ((164.8, 1.5), (950.0, 7.0, 2.6, 0.11), (2093.0, 0.17, 0.04)),
        Theme::Forge => ((110.0, 2.01), (260.0, 0.8, 1.3, 0.4), (830.0, 0.8, 0.08)),
        Theme::Ember => ((82.4, 1.41), (170.0, 0.7, 2.4, 0.15), (82.4, 0.45, 0.5)),
        Theme::Hive => ((116.5, 1.01), (235.0, 6.0, 1.8, 0.5), (660.0, 0.19, 0.06)),
        Theme::Library => ((138.6, 1.33), (3200.0, 1.0, 0.3, 0.17), (415.0, 0.5, 0.06)),
        Theme::Orrery => ((174.6, 1.5), (1400.0, 8.0, 0.9, 0.05), (1760.0, 1.0, 0.05)),
        Theme::Cellar => ((110.0, 1.5), (320.0, 1.5, 0.9, 0.08), (990.0, 0.23, 0.07)),
    };
    Recipe { drone, air, knock }
}

/// The bed that is sounding. It fades out when dropped.
pub struct Bed {
    context: AudioContext,
    sources: Vec<AudioScheduledSourceNode>,
    output: GainNode,
    /// What a fight adds: a pulse, and a note that rubs against the drone.
    strain: GainNode,
    pulse_rate: Option<AudioParam>,
}

thread_local! {
    /// A new board may start its bed before the old one has let go.
    static SOUNDING: Cell<u32> = const { Cell::new(0) };
}

impl Bed {
    pub fn start(synth: &Synth, theme: Theme) -> Result<Self, JsValue> {
        let context = synth.context.clone();
        let (output, strain) = (gain(&context, 0.0)?, gain(&context, 0.0)?);
        output.connect_with_audio_node(&context.destination())?;
        strain.connect_with_audio_node(&output)?;
        SOUNDING.set(SOUNDING.get() + 1);
        let mut bed = Self { context, sources: Vec::new(), output, strain, pulse_rate: None };
        bed.wire(synth, &recipe(theme))?;
        synth.hold()?;
        Ok(bed)
    }

    /// False once its context has been replaced. A tracked read.
    pub fn is_alive(&self) -> bool {
        synth::is_current(&self.context)
    }

    pub fn set(&self, volume: f32, tension: f32) -> Result<(), JsValue> {
        let now = self.context.current_time();
        self.output.gain().set_target_at_time(LEVEL * volume, now, 0.6)?;
        self.strain.gain().set_target_at_time(tension, now, 0.8)?;
        if let Some(rate) = &self.pulse_rate {
            rate.set_target_at_time(1.0 + 1.4 * tension, now, 0.8)?;
        }
        Ok(())
    }

    fn wire(&mut self, synth: &Synth, recipe: &Recipe) -> Result<(), JsValue> {
        let (output, strain) = (self.output.clone(), self.strain.clone());
        let (root, ratio) = recipe.drone;
        for (pitch, rate) in [(root, 0.05), (root * ratio, 0.083)] {
            let (note, swell) = (self.tone(synth, Triangle, pitch)?.0, gain(&self.context, 0.16)?);
            self.sway(synth, &swell.gain(), rate, 0.1)?;
            note.connect_with_audio_node(&swell)?.connect_with_audio_node(&output)?;
        }

        let (pitch, narrowness, loudness, rate) = recipe.air;
        let (noise, swell) = (self.run(synth.noise()?)?, gain(&self.context, loudness)?);
        let band = filter(&self.context, BiquadFilterType::Bandpass, pitch)?;
        band.q().set_value(narrowness);
        self.sway(synth, &band.frequency(), rate * 0.61, pitch * 0.35)?;
        self.sway(synth, &swell.gain(), rate, loudness * 0.5)?;
        noise.connect_with_audio_node(&band)?.connect_with_audio_node(&swell)?;
        swell.connect_with_audio_node(&output)?;

        let (pitch, rate, loudness) = recipe.knock;
        let beat = self.knock(synth, Sine, (pitch, rate, loudness), &output)?;
        self.sway(synth, &beat, 0.037, rate * 0.3)?;

        self.pulse_rate = Some(self.knock(synth, Triangle, (root, 1.0, 0.9), &strain)?);
        let (rub, quiet) = (self.tone(synth, Sawtooth, root * 2.12)?.0, gain(&self.context, 0.07)?);
        let dull = filter(&self.context, BiquadFilterType::Lowpass, root * 5.0)?;
        rub.connect_with_audio_node(&dull)?.connect_with_audio_node(&quiet)?;
        quiet.connect_with_audio_node(&strain).map(drop)
    }

    /// A note that is struck again and again. Gives its rate.
    fn knock(
        &mut self,
        synth: &Synth,
        shape: OscillatorType,
        (pitch, rate, loudness): (f32, f32, f32),
        into: &AudioNode,
    ) -> Result<AudioParam, JsValue> {
        // A slow sawtooth, upside down and lifted, falls from 1 to 0. Applied four times over, it is a decay.
        let ((saw, rate), fall) = (self.tone(synth, Sawtooth, rate)?, gain(&self.context, -0.5)?);
        let soften = filter(&self.context, BiquadFilterType::Lowpass, 60.0)?;
        saw.connect_with_audio_node(&soften)?.connect_with_audio_node(&fall)?;
        let mut note: AudioNode = self.tone(synth, shape, pitch)?.0.into();
        for _ in 0..4 {
            let envelope = gain(&self.context, 0.5)?;
            fall.connect_with_audio_param(&envelope.gain())?;
            note = note.connect_with_audio_node(&envelope)?;
        }
        let level = gain(&self.context, loudness)?;
        note.connect_with_audio_node(&level)?.connect_with_audio_node(into)?;
        Ok(rate)
    }

    /// Swings a parameter by `depth` either way.
    fn sway(
        &mut self,
        synth: &Synth,
        parameter: &AudioParam,
        rate: f32,
        depth: f32,
    ) -> Result<(), JsValue> {
        let (swing, depth) = (self.tone(synth, Sine, rate)?.0, gain(&self.context, depth)?);
        swing.connect_with_audio_node(&depth)?.connect_with_audio_param(parameter)
    }

    fn tone(
        &mut self,
        synth: &Synth,
        shape: OscillatorType,
        hertz: f32,
    ) -> Result<(AudioScheduledSourceNode, AudioParam), JsValue> {
        let (source, pitch) = synth.oscillator(shape)?;
        pitch.set_value(hertz);
        Ok((self.run(source)?, pitch))
    }

    fn run(
        &mut self,
        source: AudioScheduledSourceNode,
    ) -> Result<AudioScheduledSourceNode, JsValue> {
        source.start()?;
        self.sources.push(source.clone());
        Ok(source)
    }
}

impl Drop for Bed {
    fn drop(&mut self) {
        let now = self.context.current_time();
        let _ = self.output.gain().set_target_at_time(0.0, now, 0.08);
        for source in &self.sources {
            let _ = source.stop_with_when(now + 0.5);
        }
        SOUNDING.set(SOUNDING.get().saturating_sub(1));
        if SOUNDING.get() == 0 {
            synth::release();
        }
    }
}

fn gain(context: &AudioContext, level: f32) -> Result<GainNode, JsValue> {
    let node = context.create_gain()?;
    node.gain().set_value(level);
    Ok(node)
}

fn filter(
    context: &AudioContext,
    kind: BiquadFilterType,
    pitch: f32,
) -> Result<BiquadFilterNode, JsValue> {
    let node = context.create_biquad_filter()?;
    node.set_type(kind);
    node.frequency().set_value(pitch);
    Ok(node)
}
