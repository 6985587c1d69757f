//! Shows queued beats one after another on ordinary timers. Skipping drains the same queue.

use std::collections::VecDeque;
use std::sync::Arc;

use emberdeep_rules::{Event, Figure, Frame, Game, View};
use leptos::prelude::*;

use super::beat::Beat;
use super::host::Host;
use super::stage::Stage;

#[derive(Default)]
struct Queue {
    beats: VecDeque<Beat>,
    /// The view to settle on after the last beat.
    last: Option<View>,
}

#[derive(Clone, Copy)]
pub struct Playback {
    pub stage: Stage,
    pub busy: RwSignal<bool>,
    /// Nothing is playing but a hero's walk.
    pub is_only_walking: RwSignal<bool>,
    queue: StoredValue<Queue>,
    /// Counts the stops, so that a timer set before one knows that it is no longer wanted.
    stops: StoredValue<u32>,
    host: StoredValue<Arc<dyn Host>>,
}

impl Playback {
    pub fn new(host: StoredValue<Arc<dyn Host>>) -> Self {
        Self {
            stage: Stage::new(),
            busy: RwSignal::new(false),
            is_only_walking: RwSignal::new(false),
            queue: StoredValue::new(Queue::default()),
            stops: StoredValue::new(0),
            host,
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
        self.is_only_walking.set(frames.iter().all(is_walk));
        self.busy.set(true);
        self.stage.begin();
        let beats = Beat::cut(frames).into();
        self.queue.set_value(Queue { beats, last });
        if self.host.get_value().is_motion_reduced() { self.skip() } else { self.advance() }
    }

    pub fn skip(self) {
        if !self.busy.get_untracked() {
            return;
        }
        let Queue { beats, last } = self.stop();
        // All the sounds at once would be noise: the longest beat speaks for the rest.
        let audible = beats.iter().filter_map(|beat| Some((beat.length(), beat.cue()?)));
        if let Some((_, cue)) = audible.max_by_key(|(length, _)| *length) {
            self.host.get_value().sound(cue);
        }
        for beat in beats {
            self.stage.show(beat);
        }
        self.stage.settle(last);
    }

    fn advance(self) {
        let host = self.host.get_value();
        while let Some(beat) = self.next_beat() {
            let length = beat.length();
            if let Some(cue) = beat.cue() {
                host.sound(cue);
            }
            self.stage.show(beat);
            if length > 0 {
                let stops = self.stops.get_value();
                let resume = move || {
                    if self.stops.try_get_value() == Some(stops) {
                        self.advance();
                    }
                };
                return host.after(length, Box::new(resume));
            }
        }
        self.skip();
    }

    fn next_beat(self) -> Option<Beat> {
        self.queue.write_value().beats.pop_front()
    }

    fn stop(self) -> Queue {
        self.stops.update_value(|stops| *stops = stops.wrapping_add(1));
        self.busy.set(false);
        self.is_only_walking.set(false);
        self.queue.try_update_value(std::mem::take).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use emberdeep_rules::{Command, Square};

    use super::super::testing::{ATTACK, Rig, fight, hero, staged};
    use super::*;
    use crate::platform::sound::Cue;

    fn shown(rig: &Rig) -> (View, Vec<String>) {
        let stage = rig.controller.stage();
        let lines = stage.log.get().into_iter().map(|(_, line)| line).collect();
        (View::clone(&stage.view.get().unwrap()), lines)
    }

    #[test]
    fn the_die_lands_before_the_wound_shows() {
        let rig = Rig::animated(fight(15));
        let health = || shown(&rig).0.sheets().monsters()[0].health;
        let landed = || rig.controller.stage().roll.get().map(|roll| roll.landed);
        let before = health();
        rig.controller.play(ATTACK);
        while landed().is_none() {
            assert!(rig.tick());
        }

        assert_eq!((landed(), health()), (Some(false), before));
        rig.tick();
        assert_eq!((landed(), health()), (Some(true), before));
        rig.tick();
        assert!(health() < before);
        assert!(matches!(rig.heard().cues[..], [Cue::Dice, Cue::Blow(_), Cue::Hit]));
    }

    #[test]
    fn watching_skipping_and_reduced_motion_end_alike() {
        let mut playthrough = fight(15);
        playthrough.apply(Command::EndTurn).unwrap();
        let game = playthrough.game().unwrap();
        let expected = (game.view().clone(), game.log().to_vec());

        let watched = Rig::animated(fight(15));
        watched.controller.play(Command::EndTurn);
        while watched.tick() {}
        assert_eq!(shown(&watched), expected);

        let skipped = Rig::animated(fight(15));
        skipped.controller.play(Command::EndTurn);
        skipped.controller.skip();
        assert_eq!(shown(&skipped), expected);

        let still = Rig::still(fight(15));
        still.controller.play(Command::EndTurn);
        assert_eq!(shown(&still), expected);
        assert!(!still.controller.busy() && !still.tick());
        assert_eq!(still.heard().cues.len(), 1);
    }

    #[test]
    fn a_timer_from_before_a_skip_does_not_hurry_what_follows() {
        let rig = Rig::animated(fight(2));
        rig.controller.play(ATTACK);
        rig.controller.play(Command::EndTurn);
        let event = rig.controller.stage().event.get();

        rig.tick();
        assert_eq!(rig.controller.stage().event.get(), event);
        rig.tick();
        assert_ne!(rig.controller.stage().event.get(), event);
    }

    #[test]
    fn a_walk_is_shown_square_by_square_over_one_view() {
        let rig = Rig::animated(staged(&["quinn"], |_| {}));
        let (stage, view) = (rig.controller.stage(), shown(&rig).0);
        let goal = view.reach().iter().find(|reach| reach.steps == 2).unwrap().square;
        rig.controller.play(Command::Move(goal));

        let first = stage.view.get().unwrap();
        let mut walked: Vec<Square> = Vec::new();
        while let Some((figure, square)) = stage.walker.get() {
            assert_eq!(figure, Figure::Hero(hero("quinn")));
            assert!(Arc::ptr_eq(&first, &stage.view.get().unwrap()));
            walked.push(square);
            rig.tick();
        }
        assert_eq!(walked, view.path_to(goal));
    }
}
