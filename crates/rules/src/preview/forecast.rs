//! The ways of a trial, gathered into one list of what may happen and how likely it is.

use super::harm::percent_of;
use super::previewer::Previewer;
use super::prospect::Prospect;
use super::tree::{Branch, Face, Follower, Trial};
use crate::command::{Action, Command, Figure};
use crate::content::ids::EncounterId;
use crate::engine::{ActionSheet, Pending, Step};
use crate::event::Event;
use crate::view::{Chances, View};
use std::mem::discriminant;

/// One thing that may come of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub target: Figure,
    /// For a roll, the chance of success once it is rolled. For anything else, the chance that it happens.
    pub percent: u8,
    pub result: Prospect,
    /// How often, in percent, a roll is made with these odds. One that hangs on earlier rolls is listed once for
    /// each set of odds that it may have. It is 100 for what is not a roll.
    pub share: u8,
}

/// What decides whether something happens. A number is an [`Entry::roll`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum When {
    Always,
    /// Whenever that roll succeeds, unless a natural 20 does better.
    Success(usize),
    Failure(usize),
    Natural20(usize),
    /// No one roll decides it.
    Sometimes,
}

/// A forecast, with what is needed to put it in words.
#[derive(Debug)]
pub(crate) struct Entry {
    pub forecast: Forecast,
    pub when: When,
    /// Tells this roll from the others, whatever its odds.
    pub roll: Option<usize>,
    /// Whether some earlier roll has succeeded, if that is the same whenever this comes to pass.
    pub follows_success: Option<bool>,
    /// The sums behind a roll, if they were asked for.
    pub working: Vec<String>,
}

/// Writes out the sums of a roll, from the view that it is about to be made in.
type Working<'a> = &'a dyn Fn(&View, Pending) -> Vec<String>;

/// A step, and how often it has done the like before on its way.
#[derive(Clone, Copy)]
struct Source(Step, usize);

impl PartialEq for Source {
    /// Twin effects on one card are equal, but they are two effects.
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1
            && match (self.0, other.0) {
                (Step::Effect(one), Step::Effect(other)) => {
                    std::ptr::eq(one.effect, other.effect) && one.cast == other.cast
                }
                (one, other) => one == other,
            }
    }
}

/// An entry while its chance is being added up.
struct Note {
    entry: Entry,
    source: Source,
    chance: u64,
    /// The roll that came last before it, if that is always the same, and the chance for each [`Face`] of that.
    after: Option<usize>,
    by_face: [u64; 3],
}

struct Gatherer<'a> {
    start: &'a View,
    working: Working<'a>,
    notes: Vec<Note>,
    /// The places of the notes, in the order that things happen.
    order: Vec<usize>,
    /// Each roll, and the chance for each [`Face`] of it.
    rolls: Vec<(Source, [u64; 3])>,
}

#[derive(Clone, Default)]
struct Trail {
    notes: Vec<usize>,
    /// The roll in hand, and what a plain hit with it deals.
    rolling: Option<(usize, i32)>,
    last_roll: Option<(usize, Face)>,
    has_succeeded: bool,
}

impl Follower for Gatherer<'_> {
    type Trail = Trail;
    const HEEDS_NATURAL_20: bool = true;

    fn step(&mut self, view: &View, step: Step, chance: u64, trail: &mut Trail) {
        trail.rolling = None;
        let Step::Effect(pending) = step else { return };
        let Some(result) = Prospect::ahead_of(view, pending) else { return };
        let odds = view.preview().chances_of(step).map(Chances::percent);
        if odds.is_some() == result.is_roll() {
            let percent = odds.unwrap_or(0) as u8;
            let forecast = Forecast { target: pending.cast.target, percent, result, share: 100 };
            self.note(view, step, forecast, chance, trail);
        }
    }

    fn roll(&mut self, face: Face, chance: u64, trail: &mut Trail) {
        trail.last_roll = trail.rolling.map(|(roll, _)| (roll, face));
        trail.has_succeeded |= face != Face::Failure;
        if let Some((roll, _)) = trail.rolling {
            self.rolls[roll].1[face as usize] += chance;
        }
    }

    fn event(&mut self, view: &View, step: Step, event: &Event, chance: u64, trail: &mut Trail) {
        let Some((target, result)) = Prospect::of_event(view, step, event) else { return };
        let result = match (result, trail.rolling) {
            (Prospect::Damage(amount), Some((_, plain))) if amount <= plain => return,
            (Prospect::Damage(amount), Some((_, plain))) => Prospect::Critical(amount - plain),
            _ => result,
        };
        self.note(view, step, Forecast { target, percent: 0, result, share: 100 }, chance, trail);
    }
}

impl Gatherer<'_> {
    fn note(
        &mut self,
        view: &View,
        step: Step,
        forecast: Forecast,
        chance: u64,
        trail: &mut Trail,
    ) {
        let Forecast { target, result, .. } = forecast;
        // What has yet to appear is only imagined.
        if self.start.body(target).is_none() {
            return;
        }
        // A figure's defeat is one thing, whichever blow brings it.
        let step = if result == Prospect::Defeat { Step::Settle } else { step };
        let is_like = |&&place: &&usize| {
            let Note { entry: Entry { forecast: earlier, .. }, source, .. } = &self.notes[place];
            (earlier.target, discriminant(&earlier.result)) == (target, discriminant(&result))
                && *source == Source(step, source.1)
        };
        let source = Source(step, trail.notes.iter().filter(is_like).count());
        let is_it = |note: &Note| note.entry.forecast == forecast && note.source == source;
        let place = self.notes.iter().position(is_it);
        let place = place.unwrap_or_else(|| self.add(view, source, forecast, trail));

        let note = &mut self.notes[place];
        note.chance += chance;
        note.entry.follows_success.take_if(|follows| *follows != trail.has_succeeded);
        note.after.take_if(|after| Some(*after) != trail.last_roll.map(|(roll, _)| roll));
        if let Some((_, face)) = trail.last_roll {
            note.by_face[face as usize] += chance;
        }
        trail.notes.push(place);
        if let Some(roll) = note.entry.roll {
            trail.rolling = Some((roll, if let Prospect::Hit(plain) = result { plain } else { 0 }));
        }
    }

    /// A new note belongs just after the latest of its way.
    fn add(&mut self, view: &View, source: Source, forecast: Forecast, trail: &Trail) -> usize {
        let (mut roll, mut working) = (None, Vec::new());
        if let (Step::Effect(pending), true) = (source.0, forecast.result.is_roll()) {
            working = (self.working)(view, pending);
            roll = self.rolls.iter().position(|(known, _)| *known == source).or_else(|| {
                self.rolls.push((source, [0; 3]));
                Some(self.rolls.len() - 1)
            });
        }
        let follows_success = Some(trail.has_succeeded);
        let entry = Entry { forecast, when: When::Sometimes, roll, follows_success, working };
        let (place, after) = (self.notes.len(), trail.last_roll.map(|(roll, _)| roll));
        self.notes.push(Note { entry, source, chance: 0, after, by_face: [0; 3] });
        let latest = self.order.iter().position(|known| Some(known) == trail.notes.last());
        self.order.insert(latest.map_or(0, |latest| latest + 1), place);
        place
    }

    fn entries(self) -> Vec<Entry> {
        let finish = |Note { mut entry, chance, after, by_face, .. }| {
            entry.when = match after.map(|roll| (roll, by_face, self.rolls[roll].1)) {
                Some((roll, [0, own, _], [_, all, _])) if own > 0 && own == all => {
                    When::Success(roll)
                }
                Some((roll, [own, 0, 0], [all, ..])) if own == all => When::Failure(roll),
                Some((roll, [0, 0, own], [.., all])) if own == all => When::Natural20(roll),
                _ if chance == Branch::CERTAIN => When::Always,
                _ => When::Sometimes,
            };
            let Forecast { percent, share, .. } = &mut entry.forecast;
            *if entry.roll.is_some() { share } else { percent } = percent_of(chance);
            Some(entry)
        };
        let mut entries: Vec<_> = self.notes.into_iter().map(finish).collect();
        self.order.iter().filter_map(|&place| entries[place].take()).collect()
    }
}

impl Previewer<'_> {
    /// What a command of the hero phase would do, with all that it sets off.
    pub fn forecast(&self, command: Command) -> Vec<Forecast> {
        self.forecast_of(self.trial_of(command))
    }

    /// What an encounter would do to the active hero: by the branch given, or else by its first.
    pub fn forecast_encounter(&self, encounter: EncounterId, choice: Option<u8>) -> Vec<Forecast> {
        self.forecast_of(self.trial_of_encounter(encounter, choice.or(Some(0))))
    }

    /// Whether the command would spend something, such as a shrine, and do no good however its dice fell.
    pub fn is_wasted(&self, command: Command) -> bool {
        let is_no_good = |forecast: &Forecast| match forecast.result {
            Prospect::Pass(_) => true,
            Prospect::Damage(_) | Prospect::Defeat => forecast.target.is_hero(),
            _ => false,
        };
        matches!(command.plain(), Command::Act(..) | Command::Operate(_))
            && self.forecast(command).iter().all(is_no_good)
    }

    /// Of the attacks that cost no mana and reach the target now, the one that should hurt it most.
    pub fn best_free_attack(&self, target: Figure) -> Option<Action> {
        let is_free_attack = |sheet: &ActionSheet| {
            sheet.targets.contains(&target) && self.offers().is_free_attack(sheet)
        };
        let expected_damage = |action: Action| -> i32 {
            let forecasts = self.forecast(Command::Act(action, target));
            let damage = |forecast: &Forecast| match forecast.result {
                Prospect::Hit(amount) | Prospect::Damage(amount) if forecast.target == target => {
                    i32::from(forecast.percent) * amount.min(self.health(target))
                }
                _ => 0,
            };
            forecasts.iter().map(damage).sum()
        };
        let attacks =
            self.offers().actions().into_iter().filter(is_free_attack).map(|sheet| sheet.action);
        attacks.min_by_key(|&action| -expected_damage(action))
    }

    fn forecast_of(&self, trial: Option<Trial>) -> Vec<Forecast> {
        self.entries(trial).into_iter().map(|entry| entry.forecast).collect()
    }

    pub(crate) fn trial_of(&self, command: Command) -> Option<Trial> {
        match command.plain() {
            Command::Move(square) if self.path_to(square).is_empty() => {
                let (effects, cast) = self.offers().entry(self.active_figure(), square)?;
                Some(Trial::of_effects(self, effects, cast))
            }
            Command::Move(_) | Command::Act(..) | Command::Operate(_) | Command::Shove(_) => {
                Some(Trial::of_command(self, command))
            }
            _ => None,
        }
    }

    pub(crate) fn trial_of_encounter(
        &self,
        card: EncounterId,
        choice: Option<u8>,
    ) -> Option<Trial> {
        let (effects, cast) = self.offers().encounter_resolution(card, choice)?;
        Some(Trial::of_effects(self, effects, cast))
    }

    pub(crate) fn entries(&self, trial: Option<Trial>) -> Vec<Entry> {
        self.worked_entries(trial, &|_, _| Vec::new())
    }

    pub(crate) fn worked_entries(&self, trial: Option<Trial>, working: Working) -> Vec<Entry> {
        let (notes, order, rolls) = Default::default();
        let mut gatherer = Gatherer { start: self, working, notes, order, rolls };
        if let Some(trial) = trial {
            trial.unsettled().follow(&mut gatherer);
        }
        gatherer.entries()
    }
}
