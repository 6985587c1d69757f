//! Shows queued beats one after another on ordinary timers. Skipping drains the same queue.

use std::collections::VecDeque;
use std::time::Duration;

use emberdeep_rules::{Event, Figure, Frame, Game, View};
use leptos::prelude::*;

use super::{beat::Beat, stage::Stage};
use crate::platform::{settings, sound};

#[derive(Default)]
struct Reel {
    beats: VecDeque<Beat>,
    /// The view to settle on after the last beat.
    last: Option<View>,
}

#[derive(Clone, Copy)]
pub struct Playback {
    pub stage: Stage,
    pub busy: RwSignal<bool>,
    pub strolling: RwSignal<bool>,
    reel: StoredValue<Reel>,
    /// Counts the stops, so that a timer set before one knows that it is no longer wanted.
    stops: StoredValue<u32>,
}

impl Playback {
    pub fn new() -> Self {
        Self {
            stage: Stage::new(),
            busy: RwSignal::new(false),
            strolling: RwSignal::new(false),
            reel: StoredValue::new(Reel::default()),
            stops: StoredValue::new(0),
        }
    }

    /// Drops whatever is queued and shows `game` as it stands.
    pub fn reset(self, game: Option<&Game>) {
        self.stop();
        self.stage.reset(game);
    }

    pub fn play(self, frames: Vec<Frame>, last: Option<View>) {
        let is_walk =
            |frame: &Frame| matches!(frame.event, Event::Moved { figure: Figure::Hero(_), .. });
        self.strolling.set(frames.iter().all(is_walk));
        self.busy.set(true);
        self.stage.clear();
        let beats = frames.into_iter().flat_map(Beat::cut).collect();
        self.reel.set_value(Reel { beats, last });
        if untrack(settings::reduced_motion) { self.skip() } else { self.advance() }
    }

    pub fn skip(self) {
        if !self.busy.get_untracked() {
            return;
        }
        let Reel { beats, last, .. } = self.stop();
        // All the sounds at once would be noise: the longest beat speaks for the rest.
        let audible = beats.iter().filter_map(|beat| Some((beat.length(), beat.cue()?)));
        if let Some((_, cue)) = audible.max_by_key(|(length, _)| *length) {
            sound::play(cue);
        }
        beats.into_iter().for_each(|beat| self.stage.show(beat));
        self.stage.settle(last);
    }

    fn advance(self) {
        while let Some(beat) = self.reel.try_update_value(|reel| reel.beats.pop_front()).flatten() {
            let wait = Duration::from_millis(settings::paced(beat.length()).into());
            if let Some(cue) = beat.cue() {
                sound::play(cue);
            }
            self.stage.show(beat);
            if !wait.is_zero() {
                let stops = self.stops.try_get_value();
                let resume = move || {
                    if self.stops.try_get_value() == stops {
                        self.advance();
                    }
                };
                return set_timeout(resume, wait);
            }
        }
        self.skip();
    }

    fn stop(self) -> Reel {
        let reel = self.reel.try_update_value(std::mem::take).unwrap_or_default();
        self.stops.update_value(|stops| *stops = stops.wrapping_add(1));
        self.busy.set(false);
        self.strolling.set(false);
        reel
    }
}
