//! What each cue is made of.

use emberdeep_rules::{Blow, BlowForm, Element};

use super::synth::{Note, Voice};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Tap,
    Refuse,
    Step,
    Dice,
    /// The swing or the flight. The wound has its own cue.
    Blow(Blow),
    Critical(Blow),
    Hit,
    Crash,
    Miss,
    Hurt,
    Slain,
    Heal,
    Spell,
    Tile,
    Monster,
    Villain,
    Downfall,
    Card,
    Treasure,
    Coins,
    LevelUp,
    Upgrade,
    Ping,
    /// A player's turn has come.
    Summons,
    Victory,
    Defeat,
}

const C4: f32 = 261.6;
const D4: f32 = 293.7;
const F4: f32 = 349.2;
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const C6: f32 = 1046.5;
const E6: f32 = 1318.5;
const G6: f32 = 1568.0;

pub fn notes(cue: Cue) -> Vec<Note> {
    use Voice::{Bell, Brass, Noise, Pure};
    let thud = Note::new(Pure, 150.0, 0.18, 0.5).gliding_to(45.0);
    let boom = Note::new(Pure, 90.0, 0.7, 0.6).gliding_to(28.0);
    match cue {
        Cue::Tap => vec![Note::new(Bell, 620.0, 0.05, 0.07).gliding_to(440.0)],
        Cue::Refuse => run(Bell, &[196.0, 165.0], 0.08, 0.1, 0.14),
        Cue::Step => vec![Note::new(Noise, 420.0, 0.06, 0.25)],
        Cue::Dice => [
            (0.0, 2300.0),
            (0.07, 1700.0),
            (0.16, 2600.0),
            (0.27, 1900.0),
            (0.35, 2400.0),
            (0.41, 1500.0),
        ]
        .map(|(start, pitch)| Note::new(Noise, pitch, 0.04, 0.7 - start).after(start))
        .to_vec(),
        Cue::Blow(blow) => strike(blow),
        Cue::Critical(blow) => {
            [strike(blow), vec![boom.after(0.15)], run(Bell, &[G5, E6, G6], 0.06, 0.9, 0.12)]
                .concat()
        }
        Cue::Hit => vec![Note::new(Noise, 900.0, 0.07, 0.4), thud],
        Cue::Crash => vec![
            boom,
            Note::new(Noise, 500.0, 0.3, 0.7).gliding_to(150.0),
            Note::new(Noise, 1900.0, 0.05, 0.3).after(0.14),
            Note::new(Noise, 1400.0, 0.05, 0.2).after(0.24),
        ],
        Cue::Miss => vec![Note::new(Noise, 600.0, 0.22, 0.25).gliding_to(2800.0)],
        Cue::Hurt => vec![thud, Note::new(Brass, 140.0, 0.22, 0.2).gliding_to(70.0)],
        Cue::Slain => vec![Note::new(Brass, 220.0, 0.45, 0.16).gliding_to(45.0), thud.after(0.25)],
        Cue::Heal => run(Pure, &[G4, C5, E5, G5], 0.07, 0.5, 0.11),
        Cue::Spell => vec![
            Note::new(Pure, 300.0, 0.35, 0.14).gliding_to(1400.0),
            Note::new(Noise, 1500.0, 0.4, 0.15).gliding_to(6000.0),
        ],
        Cue::Tile => vec![Note::new(Noise, 260.0, 0.35, 0.6).gliding_to(120.0), thud.after(0.16)],
        Cue::Monster => run(Brass, &[73.0, 78.0], 0.02, 0.5, 0.17),
        Cue::Villain => {
            let call = run(Brass, &[D4 / 2.0, D4 / 2.0, 155.6], 0.24, 0.9, 0.15);
            [call, run(Brass, &[73.4, 103.8], 0.0, 2.2, 0.16), vec![boom, boom.after(0.48)]]
                .concat()
        }
        Cue::Downfall => {
            let roar = Note::new(Brass, 190.0, 1.4, 0.22).gliding_to(36.0);
            let rumble = Note::new(Noise, 300.0, 1.6, 0.6).gliding_to(70.0);
            let knell = run(Bell, &[C4, G4, C5], 0.14, 1.6, 0.12);
            let end = knell.into_iter().chain([boom]).map(|note| note.after(1.3));
            end.chain([roar, rumble]).collect()
        }
        Cue::Coins => run(Bell, &[G6, 2.0 * C6, G6, 2.0 * E6], 0.05, 0.14, 0.08),
        Cue::Card => vec![Note::new(Noise, 1800.0, 0.11, 0.25).gliding_to(5000.0)],
        Cue::Treasure => run(Bell, &[G5, C6, E6, G6, 2.0 * C6], 0.06, 0.55, 0.1),
        Cue::Ping => run(Pure, &[E6, E6], 0.12, 0.25, 0.1),
        Cue::Summons => run(Bell, &[G4, C5, G5], 0.13, 0.9, 0.2),
        Cue::Upgrade => run(Bell, &[C5, G5, C6], 0.08, 0.6, 0.13),
        Cue::LevelUp => fanfare(&[C4, G4, C5, E5], &[C4, G4, E5, G5]),
        Cue::Victory => fanfare(&[G4, G4, A4, G4], &[C4, G4, C5, E5]),
        Cue::Defeat => run(Brass, &[A4 / 2.0, G4 / 2.0, F4 / 2.0, D4 / 2.0], 0.36, 1.1, 0.14),
    }
}

/// The form gives the gesture, and the element rings on after it.
fn strike(Blow { form, element, .. }: Blow) -> Vec<Note> {
    use Voice::{Bell, Brass, Noise, Pure};
    let mut notes = match form {
        BlowForm::Arrow => vec![
            Note::new(Bell, 210.0, 0.12, 0.25).gliding_to(150.0),
            Note::new(Noise, 5200.0, 0.18, 0.2).gliding_to(2600.0),
        ],
        BlowForm::Bolt => vec![
            Note::new(Pure, 320.0, 0.22, 0.18).gliding_to(1500.0),
            Note::new(Brass, 160.0, 0.2, 0.07).gliding_to(750.0),
        ],
        BlowForm::Burst => vec![
            Note::new(Pure, 120.0, 0.45, 0.5).gliding_to(35.0),
            Note::new(Noise, 1100.0, 0.5, 0.55).gliding_to(120.0),
        ],
        BlowForm::Slash => vec![Note::new(Noise, 3400.0, 0.16, 0.55).gliding_to(600.0)],
    };
    let tail = match element {
        Element::Fire => run(Noise, &[500.0, 2900.0, 700.0, 3600.0], 0.06, 0.16, 0.3),
        Element::Frost => run(Bell, &[2637.0, 3520.0, 3136.0], 0.04, 0.3, 0.06),
        Element::Storm => run(Brass, &[1200.0, 90.0, 1500.0, 70.0], 0.035, 0.07, 0.14),
        Element::Water => run(Pure, &[420.0, 640.0, 500.0, 820.0], 0.05, 0.07, 0.13),
        Element::Venom => vec![Note::new(Noise, 6500.0, 0.45, 0.16).gliding_to(4000.0)],
        Element::Light => run(Pure, &[C6, E6, G6], 0.0, 0.5, 0.06),
        Element::Shadow => run(Brass, &[110.0, 116.5], 0.0, 0.5, 0.11),
        Element::Force => vec![Note::new(Pure, 700.0, 0.25, 0.16).gliding_to(180.0)],
        Element::Steel => Vec::new(),
    };
    notes.extend(tail.into_iter().map(|note| note.after(0.1)));
    notes
}

/// One note after another, `gap` seconds apart.
fn run(voice: Voice, pitches: &[f32], gap: f32, length: f32, volume: f32) -> Vec<Note> {
    let note = |(index, &pitch)| Note::new(voice, pitch, length, volume).after(index as f32 * gap);
    pitches.iter().enumerate().map(note).collect()
}

/// A call, then a held chord with bells over it.
fn fanfare(call: &[f32], chord: &[f32]) -> Vec<Note> {
    const BEAT: f32 = 0.13;
    let finale = [
        run(Voice::Brass, chord, 0.01, 1.6, 0.08),
        run(Voice::Bell, &[C6, E6, G6], 0.1, 1.0, 0.07),
    ]
    .concat();
    let mut notes = run(Voice::Brass, call, BEAT, 0.25, 0.14);
    notes.extend(finale.into_iter().map(|note| note.after(call.len() as f32 * BEAT)));
    notes
}
