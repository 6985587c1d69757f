//! Cuts events into beats, and says how long each lasts and how it sounds.

use std::sync::Arc;

use emberdeep_rules::{Card, Event, Figure, Frame, Square, View};

use crate::platform::sound::Cue;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The die is in the air.
    Tumble,
    /// One square of a walk.
    Step(Square),
    /// The event has happened.
    Done,
}

pub struct Beat {
    pub event: Event,
    pub view: Arc<View>,
    pub phase: Phase,
}

impl Beat {
    pub fn cut(Frame { event, view }: Frame) -> impl Iterator<Item = Self> {
        let lead_in = match &event {
            Event::Moved { path, .. } => path.iter().copied().map(Phase::Step).collect(),
            Event::Attacked { .. } | Event::Checked { .. } => vec![Phase::Tumble],
            _ => Vec::new(),
        };
        let phases = lead_in.into_iter().chain([Phase::Done]);
        let view = Arc::new(view);
        phases.map(move |phase| Self { event: event.clone(), view: Arc::clone(&view), phase })
    }

    /// Milliseconds at normal speed.
    pub fn length(&self) -> u32 {
        use Figure::Monster;
        match (&self.event, self.phase) {
            (_, Phase::Step(_)) => 90,
            (Event::Attacked { attacker: Monster(_), .. }, Phase::Tumble) => 220,
            (_, Phase::Tumble) => 620,
            (Event::Attacked { attacker: Monster(_), .. }, _) => 400,
            (Event::Used { figure: Monster(_), .. }, _) => 120,
            (Event::Spawned { figure: Monster(serial) }, _) if self.is_villain(*serial) => 1300,
            (Event::Spawned { .. } | Event::Shoved { .. }, _) => 160,
            (Event::Damaged { .. } | Event::Collided { .. } | Event::PartingBlow { .. }, _) => 320,
            (
                Event::Marched { .. }
                | Event::Entered { .. }
                | Event::Marked { .. }
                | Event::MarkLanded { .. },
                _,
            ) => 420,
            (Event::MarkBroken { .. } | Event::ThingDamaged { .. } | Event::Sprang { .. }, _) => {
                450
            }
            (Event::ThingSmashed { .. } | Event::FeaturesScattered { .. }, _) => 800,
            (Event::Attacked { roll: 20, .. }, _) => 1300,
            (Event::Attacked { hit: true, .. }, _) => 600,
            (Event::Attacked { .. }, _) => 750,
            (Event::Checked { .. }, _) => 1000,
            (Event::LeveledUp { .. }, _) => 2600,
            (Event::TreasureDrawn { .. }, _) => 1200,
            (Event::EncounterDrawn { .. }, _) => 1100,
            (Event::Ended { .. } | Event::Enraged { .. } | Event::Surged { .. }, _) => 900,
            (Event::TileLaid { .. } | Event::Defeated { .. } | Event::XpGained { .. }, _) => 560,
            (Event::Healed { .. }, _) => 450,
            (Event::ConditionGained { .. } | Event::Left { .. } | Event::Darkness { .. }, _) => 450,
            (Event::Used { .. } | Event::Regenerated { .. }, _) => 300,
            _ => 0,
        }
    }

    fn is_villain(&self, serial: u16) -> bool {
        self.view
            .monsters()
            .iter()
            .any(|monster| monster.serial == serial && monster.kind.is_villain())
    }

    pub fn cue(&self) -> Option<Cue> {
        Some(match (&self.event, self.phase) {
            (_, Phase::Step(_)) | (Event::Marched { .. } | Event::Shoved { .. }, _) => Cue::Step,
            (_, Phase::Tumble) => Cue::Dice,
            (Event::Attacked { roll: 20, .. }, _) => Cue::Critical,
            (Event::Attacked { hit: false, .. } | Event::Checked { passed: false, .. }, _) => {
                Cue::Miss
            }
            (Event::Damaged { figure: Figure::Hero(_), .. }, _) => Cue::Hurt,
            (Event::Damaged { .. }, _) => Cue::Hit,
            (Event::Defeated { .. } | Event::ThingSmashed { .. }, _) => Cue::Slain,
            (Event::Healed { .. } | Event::Surged { .. }, _) => Cue::Heal,
            (Event::Used { card: Card::Power(_), .. }, _) => Cue::Spell,
            (
                Event::TileLaid { .. }
                | Event::WallFell
                | Event::MarkLanded { .. }
                | Event::FeaturesScattered { .. },
                _,
            ) => Cue::Tile,
            (Event::Spawned { .. } | Event::Enraged { .. } | Event::Marked { .. }, _) => {
                Cue::Monster
            }
            (Event::EncounterDrawn { .. }, _) => Cue::Card,
            (Event::TreasureDrawn { .. }, _) => Cue::Treasure,
            (Event::LeveledUp { .. }, _) => Cue::LevelUp,
            _ => return None,
        })
    }
}
