//! Playing on from a view, once for each way that the rolls can fall.

use crate::effect::{Effect, Effects};
use crate::engine::{Pending, Secrets, State, Step};
use crate::level::NATURAL_20;
use crate::view::Cast;
use crate::{Command, View};

/// Later rolls all fall as this one did, which keeps a blow at a whole crowd quick to preview.
const MAX_SPLITS: u8 = 7;

/// One way that a command can turn out.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// Out of [`Branch::CERTAIN`].
    pub chance: u32,
    pub view: View,
}

impl Branch {
    /// Twenty faces to the power of the rolls that are told apart, so that chances are exact.
    pub const CERTAIN: u32 = 20u32.pow(MAX_SPLITS as u32);
}

/// How the rolls have fallen so far.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub chance: u32,
    pub has_succeeded: bool,
    splits: u8,
    last_succeeded: bool,
}

/// Follows a trial. A `Trail` is whatever it needs to remember along one branch.
pub(super) trait Follower {
    type Trail: Clone;

    /// Whether to go on to this step, which `view` is about to undergo.
    fn step(&mut self, view: &View, step: Step, path: Path, trail: &mut Self::Trail) -> bool;

    fn end(&mut self, _view: View, _path: Path) {}
}

/// A copy of what the players can see, with imagined secrets and something about to happen.
pub(crate) struct Trial(State);

impl Trial {
    fn of(view: &View, stack: Vec<Step>) -> Self {
        Self(State { view: view.clone(), secrets: Secrets::imagined(view), stack })
    }

    /// The rest of the turn follows the command, but nothing is drawn and no tile is laid.
    pub fn of_command(view: &View, command: Command) -> Self {
        let rest = view.edition.turn.iter().skip_while(|&&step| step != Step::HeroPhase);
        let mut stack: Vec<Step> = rest.copied().filter(|step| !step.draws()).collect();
        stack.reverse();
        let mut trial = Self::of(view, stack);
        trial.0.engine(&mut |_, _| {}).begin(command);
        trial
    }

    pub fn of_effects(view: &View, effects: Effects, cast: Cast) -> Self {
        let mut trial = Self::of(view, Vec::new());
        trial.0.engine(&mut |_, _| {}).cast(effects, cast);
        trial
    }

    pub(super) fn follow<F: Follower>(self, follower: &mut F, trail: F::Trail) {
        let path =
            Path { chance: Branch::CERTAIN, has_succeeded: false, splits: 0, last_succeeded: true };
        play(self.0, path, follower, trail);
    }
}

fn play<F: Follower>(mut state: State, mut path: Path, follower: &mut F, mut trail: F::Trail) {
    while let Some(&step) = state.stack.last().filter(|_| state.view.outcome.is_none()) {
        // Levels, like all that needs a natural 20, are no part of the odds.
        if matches!(step, Step::LevelCheck { .. }) {
            state.stack.pop();
            continue;
        }
        if state.view.waits_on(step) || !follower.step(&state.view, step, path, &mut trail) {
            break;
        }
        if let Some(percent) = state.view.percent_of_roll(step) {
            let faces = percent as u32 / 5;
            let is_open = (1..20).contains(&faces);
            let succeeds = if is_open && path.splits < MAX_SPLITS {
                let share = path.chance / 20;
                path.splits += 1;
                let mut failed = state.clone();
                roll(&mut failed, 1);
                let chance = share * (20 - faces);
                play(
                    failed,
                    Path { chance, last_succeeded: false, ..path },
                    follower,
                    trail.clone(),
                );
                path.chance = share * faces;
                true
            } else {
                faces == 20 || is_open && path.last_succeeded
            };
            path.last_succeeded = succeeds;
            path.has_succeeded |= succeeds;
            let best_face = if faces == 1 { NATURAL_20 } else { NATURAL_20 - 1 };
            roll(&mut state, if succeeds { best_face } else { 1 });
        } else {
            state.engine(&mut |_, _| {}).advance();
        }
    }
    follower.end(state.view, path);
}

fn roll(state: &mut State, face: u8) {
    state.secrets.fix_rolls(&[face]);
    state.engine(&mut |_, _| {}).advance();
}

impl View {
    /// Every way that a command of the hero phase can turn out, up to the hero's next choice or the end of the turn.
    pub fn outcomes(&self, command: Command) -> Vec<Branch> {
        struct Ends(Vec<Branch>);

        impl Follower for Ends {
            type Trail = ();

            fn step(&mut self, _: &View, _: Step, _: Path, (): &mut ()) -> bool {
                true
            }

            fn end(&mut self, view: View, path: Path) {
                self.0.push(Branch { chance: path.chance, view });
            }
        }

        let mut ends = Ends(Vec::new());
        Trial::of_command(self, command).follow(&mut ends, ());
        ends.0
    }

    /// The chance of success, if the step rolls a die.
    pub(super) fn percent_of_roll(&self, step: Step) -> Option<i32> {
        let Step::Effect(Pending { effect, cast }) = step else { return None };
        match *effect {
            _ if !self.is_standing(cast.target) => None,
            Effect::Attack { bonus, .. } if self.is_standing(cast.user) => {
                Some(self.hit_percent(cast, bonus))
            }
            Effect::Check { attribute, difficulty, .. } if cast.target.is_hero() => {
                Some(self.pass_percent(cast.target, attribute, difficulty))
            }
            _ => None,
        }
    }
}
