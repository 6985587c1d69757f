//! The branches of a trial, gathered into one list of what may happen and how likely it is.

use super::tree::{Branch, Follower, Path, Trial};
use crate::effect::Effect;
use crate::engine::{Pending, Step};
use crate::{Command, EncounterId, Figure, Prospect, View};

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
    /// Whether it comes only after an earlier roll has succeeded, as what a hit adds does.
    pub needs_success: bool,
}

/// What the earlier rolls have in common, whenever something comes to pass.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Given {
    SomeSuccess,
    NoSuccess,
    Either,
}

/// A forecast, with what is needed to put it in words.
pub(crate) struct Entry {
    pub forecast: Forecast,
    pub given: Given,
    /// The sums behind a roll, if they were asked for.
    pub working: Vec<String>,
    source: Source,
    chance: u32,
}

/// A step, and how many like it came before it in its branch.
type Source = (Step, usize);

/// Writes out the sums of a roll, from the view that it is about to be made in.
type Working<'a> = &'a dyn Fn(&View, Pending) -> Vec<String>;

struct Gatherer<'a> {
    start: &'a View,
    working: Working<'a>,
    entries: Vec<Entry>,
}

#[derive(Clone, Default)]
struct Trail {
    steps: Vec<Step>,
    /// Just after this branch's latest entry, which is where a new one belongs.
    place: usize,
}

/// Twin effects on one card are equal, but they are two effects.
fn is_same(one: Step, other: Step) -> bool {
    match (one, other) {
        (Step::Effect(one), Step::Effect(other)) => {
            std::ptr::eq(one.effect, other.effect) && one.cast == other.cast
        }
        _ => one == other,
    }
}

/// Never 0 for what can happen, nor 100 for what may not.
fn percent_of(chance: u32) -> u8 {
    match chance {
        Branch::CERTAIN => 100,
        _ => ((chance + Branch::CERTAIN / 200) / (Branch::CERTAIN / 100)).clamp(1, 99) as u8,
    }
}

impl Follower for Gatherer<'_> {
    type Trail = Trail;

    fn step(&mut self, view: &View, step: Step, path: Path, trail: &mut Trail) -> bool {
        let source = (step, trail.steps.iter().filter(|&&earlier| is_same(earlier, step)).count());
        trail.steps.push(step);
        let mut note = |target: Figure, result: Prospect, odds: Option<i32>| {
            let percent = odds.unwrap_or(0) as u8;
            let forecast = Forecast { target, percent, result, share: 100, needs_success: false };
            self.note(view, source, forecast, path, trail);
        };
        match step {
            Step::Settle => return false,
            Step::Harm { cast, amount } if view.is_standing(cast.target) => {
                note(cast.target, Prospect::Damage(amount), None);
            }
            Step::Effect(Pending { effect, cast }) => match (effect, view.percent_of_roll(step)) {
                (&Effect::Attack { damage, .. }, odds @ Some(_)) => {
                    note(cast.target, Prospect::Hit(view.hit_damage(cast, damage, 1)), odds);
                }
                (&Effect::Check { attribute, .. }, odds @ Some(_)) => {
                    note(cast.target, Prospect::Pass(attribute), odds);
                }
                _ => view.prospects(effect, cast, &mut |target, result| note(target, result, None)),
            },
            _ => {}
        }
        true
    }
}

impl Gatherer<'_> {
    fn note(
        &mut self,
        view: &View,
        source: Source,
        forecast: Forecast,
        path: Path,
        trail: &mut Trail,
    ) {
        // What has yet to appear is only imagined.
        if self.start.body(forecast.target).is_none() {
            return;
        }
        let given = if path.has_succeeded { Given::SomeSuccess } else { Given::NoSuccess };
        let is_it = |entry: &Entry| {
            entry.forecast == forecast
                && is_same(entry.source.0, source.0)
                && entry.source.1 == source.1
        };
        let place = self.entries.iter().position(is_it).unwrap_or_else(|| {
            let working = match source.0 {
                Step::Effect(pending) if forecast.result.is_roll() => (self.working)(view, pending),
                _ => Vec::new(),
            };
            self.entries.insert(trail.place, Entry { forecast, given, working, source, chance: 0 });
            trail.place
        });
        let entry = &mut self.entries[place];
        entry.chance += path.chance;
        if entry.given != given {
            entry.given = Given::Either;
        }
        trail.place = place + 1;
    }
}

impl View {
    /// What a command of the hero phase would do, with all that it sets off, short of what a natural 20 adds.
    pub fn forecast(&self, command: Command) -> Vec<Forecast> {
        self.forecast_of(self.trial_of(command))
    }

    /// What an encounter would do to the active hero: by the branch given, or else by its first.
    pub fn forecast_encounter(&self, encounter: EncounterId, choice: Option<u8>) -> Vec<Forecast> {
        self.forecast_of(self.trial_of_encounter(encounter, choice.or(Some(0))))
    }

    pub(crate) fn forecast_of(&self, trial: Option<Trial>) -> Vec<Forecast> {
        let entries = self.gather(trial, &|_, _| Vec::new());
        entries.into_iter().map(|entry| entry.forecast).collect()
    }

    pub(crate) fn trial_of(&self, command: Command) -> Option<Trial> {
        match command {
            Command::Move(square) if self.path_to(square).is_empty() => {
                let (effects, cast) = self.entry(self.active_figure(), square)?;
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
        let (effects, cast) = self.encounter_resolution(card, choice)?;
        Some(Trial::of_effects(self, effects, cast))
    }

    pub(crate) fn gather(&self, trial: Option<Trial>, working: Working) -> Vec<Entry> {
        let mut gatherer = Gatherer { start: self, working, entries: Vec::new() };
        if let Some(trial) = trial {
            trial.follow(&mut gatherer, Trail::default());
        }
        for Entry { forecast, chance, given, .. } in &mut gatherer.entries {
            forecast.needs_success = *given == Given::SomeSuccess;
            let figure =
                if forecast.result.is_roll() { &mut forecast.share } else { &mut forecast.percent };
            *figure = percent_of(*chance);
        }
        gatherer.entries
    }
}
