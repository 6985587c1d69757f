//! What playback has put before the player so far.

use std::sync::Arc;

use emberdeep_rules::{Card, Event, Figure, Game, HeroId, Square, TileId, View};
use leptos::prelude::*;

use super::beat::{Beat, Phase, Strike};
use super::notices::{self, Caption, DrawnEncounter, Roll};

const LOG_LINES: usize = 80;

#[derive(Clone, Copy)]
pub struct Stage {
    /// The view as it stood at the event being shown.
    pub view: RwSignal<Option<Arc<View>>>,
    pub event: RwSignal<Option<Event>>,
    /// Where a walking figure has got to; the view already has it at the end of its path.
    pub walker: RwSignal<Option<(Figure, Square)>>,
    pub roll: RwSignal<Option<Roll>>,
    pub strike: RwSignal<Option<Strike>>,
    pub captions: RwSignal<Vec<Caption>>,
    /// The encounter last drawn, left up to be read at leisure.
    pub encounter: RwSignal<Option<DrawnEncounter>>,
    /// The set piece that the party has just entered.
    pub room: RwSignal<Option<TileId>>,
    /// Who has just levelled up. It outlasts the prompts that follow.
    pub levelled: RwSignal<Option<HeroId>>,
    /// The card that has just been mastered, likewise.
    pub mastered: RwSignal<Option<Card>>,
    /// Each line has a number higher than any before it.
    pub log: RwSignal<Vec<(u32, String)>>,
    last_id: StoredValue<u32>,
}

impl Stage {
    pub(super) fn new() -> Self {
        Self {
            view: RwSignal::new(None),
            event: RwSignal::new(None),
            walker: RwSignal::new(None),
            roll: RwSignal::new(None),
            strike: RwSignal::new(None),
            captions: RwSignal::new(Vec::new()),
            encounter: RwSignal::new(None),
            room: RwSignal::new(None),
            levelled: RwSignal::new(None),
            mastered: RwSignal::new(None),
            log: RwSignal::new(Vec::new()),
            last_id: StoredValue::new(0),
        }
    }

    /// Puts away all that earlier commands left on show.
    pub fn dismiss_notices(self) {
        self.begin();
        self.levelled.set(None);
        self.mastered.set(None);
    }

    /// Makes way for the events of a new command.
    pub(super) fn begin(self) {
        self.roll.set(None);
        // A card that waited for an answer stays up, to tell what came of it.
        self.encounter.update(|drawn| _ = drawn.take_if(|drawn| drawn.is_resolved));
        self.room.set(None);
    }

    pub(super) fn reset(self, game: Option<&Game>) {
        self.dismiss_notices();
        self.settle(game.map(|game| game.view().clone()));
        let lines = game.iter().flat_map(|game| game.log());
        self.log.set(lines.map(|line| (self.next_id(), line.to_string())).collect());
    }

    pub(super) fn settle(self, view: Option<View>) {
        self.view.set(view.map(Arc::new));
        self.event.set(None);
        self.walker.set(None);
        self.strike.set(None);
        self.captions.set(Vec::new());
    }

    pub(super) fn show(self, Beat { event, view, phase, strike, .. }: Beat) {
        self.strike.set(strike);
        self.walker.set(match (&event, phase) {
            (Event::Moved { figure, .. }, Phase::Step(square)) => Some((*figure, square)),
            _ => None,
        });
        if phase == Phase::Tumble || opens_scene(&event) {
            self.captions.set(Vec::new());
            self.roll.set(None);
        }
        if let Some(roll) = Roll::of(&event, &view, phase == Phase::Done) {
            self.roll.set(Some(roll));
        }
        if phase == Phase::Done {
            self.record(&event, &view);
        }
        // The beats of one event share a view, and all that is drawn from it can stay.
        if !self.view.read_untracked().as_ref().is_some_and(|shown| Arc::ptr_eq(shown, &view)) {
            self.view.set(Some(view));
        }
        self.event.set(Some(event));
    }

    fn record(self, event: &Event, view: &View) {
        let line = view.words().narrate(event);
        self.encounter.update(|drawn| DrawnEncounter::follow(drawn, event, line.as_deref()));
        self.captions.update(|captions| notices::caption(captions, self.next_id(), event, view));
        match *event {
            Event::LeveledUp { hero } => self.levelled.set(Some(hero)),
            Event::Mastered { card, .. } => self.mastered.set(Some(card)),
            Event::Entered { tile } if tile.is_set_piece() => self.room.set(Some(tile)),
            _ => {}
        }
        if let Some(line) = line {
            let mut log = self.log.write();
            log.push((self.next_id(), line));
            if log.len() > LOG_LINES {
                log.remove(0);
            }
        }
    }

    fn next_id(self) -> u32 {
        self.last_id.update_value(|id| *id = id.wrapping_add(1));
        self.last_id.get_value()
    }
}

fn opens_scene(event: &Event) -> bool {
    let is_an_aside = matches!(event, Event::Used { card: Card::Knack(_), .. });
    !is_an_aside
        && matches!(
            event,
            Event::Moved { .. }
                | Event::Used { .. }
                | Event::Marked { .. }
                | Event::MarkLanded { .. }
                | Event::Marched { .. }
                | Event::TileLaid { .. }
                | Event::EncounterDrawn { .. }
                | Event::TurnStarted { .. }
        )
}
