//! Playing on from a view, once for each way that the rolls can fall.

use super::previewer::Previewer;
use crate::command::Command;
use crate::content::effect::{Effect, Effects, Passive, Trigger};
use crate::content::ids::HeroId;
use crate::engine::{Pending, Secrets, State, Step};
use crate::event::Event;
use crate::view::level::NATURAL_20;
use crate::view::{Cast, Chances, View};

/// How many ways are followed into one roll. More are [thinned].
const MOST_WAYS: usize = 64;

/// One way that a command can turn out.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// Out of [`Branch::CERTAIN`].
    pub chance: u64,
    pub view: View,
}

impl Branch {
    /// The highest power of twenty that fits, so that chances divide exactly.
    pub const CERTAIN: u64 = 20u64.pow(14);
}

/// How a die fell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Face {
    Failure,
    Success,
    /// Only where it does more than another success would.
    Natural20,
}

/// Follows a trial. A `Trail` is whatever it needs to remember along one way.
pub(super) trait Follower {
    type Trail: Clone + Default;
    const HEEDS_NATURAL_20: bool;

    /// `view` is about to undergo the step.
    fn step(&mut self, _: &View, _: Step, _chance: u64, _: &mut Self::Trail) {}

    /// The die of the latest step has fallen.
    fn roll(&mut self, _: Face, _chance: u64, _: &mut Self::Trail) {}

    fn event(&mut self, _: &View, _: Step, _: &Event, _chance: u64, _: &mut Self::Trail) {}

    fn end(&mut self, _: View, _chance: u64) {}
}

/// A copy of what the players can see, with imagined secrets and something about to happen.
pub(crate) struct Trial {
    state: State,
    stops_at: Option<Step>,
}

impl Trial {
    fn of(view: View, stack: Vec<Step>) -> Self {
        Self { state: State { secrets: Secrets::imagined(&view), view, stack }, stops_at: None }
    }

    /// The rest of the turn follows the command, but nothing is drawn and no tile is laid.
    pub fn of_command(view: &View, command: Command) -> Self {
        let rest = view
            .edition
            .turn
            .iter()
            .copied()
            .map(Step::from)
            .skip_while(|&step| step != Step::HeroPhase);
        let mut stack: Vec<Step> = rest.filter(|step| !step.draws()).collect();
        stack.reverse();
        let mut trial = Self::of(view.clone(), stack);
        trial.state.engine(&mut |_, _| {}).begin(command);
        trial
    }

    pub fn of_effects(view: &View, effects: Effects, cast: Cast) -> Self {
        let mut trial = Self::of(view.clone(), Vec::new());
        trial.state.engine(&mut |_, _| {}).cast(effects, cast);
        trial
    }

    /// The monster's next turn, as if it came now, with whatever its start and its end set off.
    pub fn of_monster(view: &View, serial: u16) -> Self {
        let mut view = view.clone();
        let turn = view.turn.number;
        let waiting = view.monster_mut(serial).filter(|monster| monster.owner.is_some());
        if let Some(mark) = waiting.and_then(|monster| monster.mark.as_mut()) {
            mark.due = turn;
        }
        Self::of(view, vec![Step::MonsterStarts(serial)])
    }

    /// How things stand when the monster comes to choose. The start of its turn may have healed it, or killed it.
    pub fn before_choice(view: &View, serial: u16) -> Option<View> {
        let trial =
            Self { stops_at: Some(Step::MonsterActs(serial)), ..Self::of_monster(view, serial) };
        trial.branches().into_iter().max_by_key(|branch| branch.chance).map(|branch| branch.view)
    }

    /// Leaves out what follows the deed itself: treasure, rest and the monsters' turns.
    pub fn unsettled(self) -> Self {
        Self { stops_at: Some(Step::Settle), ..self }
    }

    /// The events of a deed whose every roll succeeds, and the view that it leaves.
    pub fn succeeding(view: &View, command: Command) -> (Vec<Event>, View) {
        let (Self { mut state, .. }, mut events) =
            (Self::of(view.clone(), vec![Step::HeroPhase]), Vec::new());
        state.engine(&mut |event, _| events.push(event)).begin(command);
        while let Some(&step) = state.stack.last().filter(|&&step| step != Step::Settle) {
            state.secrets.fix_rolls(&[plain_success(state.view.preview().chances_of(step)); 2]);
            state.engine(&mut |event, _| events.push(event)).advance();
        }
        (events, state.view)
    }

    /// The hero who would earn a level if the first die were a natural 20, with the XP for any kill.
    pub fn level_on_a_natural_20(mut self) -> Option<HeroId> {
        self.state.secrets.fix_rolls(&[NATURAL_20]);
        loop {
            match *self.state.stack.last()? {
                step @ Step::LevelCheck { hero, .. } => {
                    return self.state.view.offers().waits_on(step).then_some(hero);
                }
                step if step == Step::Settle || self.state.view.offers().waits_on(step) => {
                    return None;
                }
                _ => self.state.engine(&mut |_, _| {}).advance(),
            }
        }
    }

    pub fn branches(self) -> Vec<Branch> {
        struct Ends(Vec<Branch>);

        impl Follower for Ends {
            type Trail = ();
            const HEEDS_NATURAL_20: bool = false;

            fn end(&mut self, view: View, chance: u64) {
                self.0.push(Branch { chance, view });
            }
        }

        let mut ends = Ends(Vec::new());
        self.follow(&mut ends);
        ends.0
    }

    pub(super) fn follow<F: Follower>(self, follower: &mut F) {
        let Self { state, stops_at } = self;
        let start = Way { state, chance: Branch::CERTAIN, trail: F::Trail::default() };
        let mut waiting = Vec::from_iter(start.play_to_a_roll(stops_at, follower));
        // Those with the most left to do go first, so that ways meet again at the rolls that they share.
        while let Some(depth) = waiting.iter().map(|way| way.state.stack.len()).max() {
            let due = waiting.extract_if(.., |way| way.state.stack.len() == depth).collect();
            for way in thinned(due) {
                let falls = way.falls(F::HEEDS_NATURAL_20);
                for (mut way, (face, die, chance)) in
                    std::iter::repeat_n(way, falls.len()).zip(falls)
                {
                    way.chance = chance;
                    way.state.secrets.fix_rolls(&[die; 2]);
                    follower.roll(face, chance, &mut way.trail);
                    way.advance(follower);
                    waiting.extend(way.play_to_a_roll(stops_at, follower));
                }
            }
        }
    }
}

/// A face that succeeds at these odds, and is a natural 20 only if nothing else will do.
fn plain_success(chances: Option<Chances>) -> u8 {
    if chances.is_some_and(|it| it.faces == 1) { NATURAL_20 } else { NATURAL_20 - 1 }
}

/// One way that the rolls have fallen so far.
#[derive(Clone)]
struct Way<T> {
    state: State,
    chance: u64,
    trail: T,
}

impl<T> Way<T> {
    /// None if it ends first.
    fn play_to_a_roll<F>(mut self, stops_at: Option<Step>, follower: &mut F) -> Option<Self>
    where
        F: Follower<Trail = T>,
    {
        while let Some(&step) = self.state.stack.last() {
            let view = &self.state.view;
            if matches!(step, Step::LevelCheck { .. } | Step::Hoard(_)) {
                self.state.stack.pop();
                continue;
            }
            if view.outcome.is_some() || view.offers().waits_on(step) || Some(step) == stops_at {
                break;
            }
            follower.step(view, step, self.chance, &mut self.trail);
            if view.preview().chances_of(step).is_some() {
                return Some(self);
            }
            self.advance(follower);
        }
        follower.end(self.state.view, self.chance);
        None
    }

    fn advance<F: Follower<Trail = T>>(&mut self, follower: &mut F) {
        let Self { state, chance, trail } = self;
        let Some(&step) = state.stack.last() else { return };
        state
            .engine(&mut |event, view| follower.event(view, step, &event, *chance, trail))
            .advance();
    }

    /// The ways that the next die can fall, each with a face that stands for it and its chance.
    fn falls(&self, heeds_natural_20: bool) -> Vec<(Face, u8, u64)> {
        let view = &self.state.view;
        let Some(&step) = self.state.stack.last() else { return Vec::new() };
        let Some(chances) = view.preview().chances_of(step) else { return Vec::new() };
        let is_twenty_apart =
            heeds_natural_20 && chances.faces > 1 && view.preview().rewards_natural_20(step);
        let (successes, twenties) =
            (chances.ways_to(chances.faces), chances.ways_to(is_twenty_apart.into()));
        let (share, plain) = (self.chance / chances.ways(), successes - twenties);
        let failing = self.chance - share * successes;
        let (failing, spare) = if chances.faces == 20 { (0, failing) } else { (failing, 0) };
        let mut falls = vec![
            (Face::Failure, 1, failing),
            (Face::Success, plain_success(Some(chances)), share * plain + spare),
            (Face::Natural20, NATURAL_20, share * twenties),
        ];
        falls.retain(|&(.., chance)| chance > 0);
        falls
    }

    /// Whether the next roll is the same, between figures that are in the same state.
    fn faces_the_same_as(&self, other: &Self) -> bool {
        let (own, other) = (&self.state, &other.state);
        let Some(&Step::Effect(Pending { cast, .. })) = own.stack.last() else { return false };
        own.stack.last() == other.stack.last()
            && [cast.user, cast.target].iter().all(|&it| own.view.body(it) == other.view.body(it))
    }
}

/// A blow at a crowd has too many ways to follow, so some stand in for their like. The odds of the rolls to come
/// stay exact, and only what a third figure's fate does to them, as in a pile-up, is estimated.
fn thinned<T>(ways: Vec<Way<T>>) -> Vec<Way<T>> {
    if ways.len() <= MOST_WAYS {
        return ways;
    }
    let stride = ways.iter().map(|way| way.chance).sum::<u64>() / MOST_WAYS as u64;
    let mut kinds: Vec<Vec<Way<T>>> = Vec::new();
    for way in ways {
        match kinds.iter_mut().find(|kind| kind[0].faces_the_same_as(&way)) {
            Some(kind) => kind.push(way),
            None => kinds.push(vec![way]),
        }
    }
    let mut kept = Vec::new();
    for kind in kinds {
        let (last, mut carried) = (kind.len() - 1, 0);
        for (place, way) in kind.into_iter().enumerate() {
            carried += way.chance;
            if carried >= stride || place == last {
                kept.push(Way { chance: std::mem::take(&mut carried), ..way });
            }
        }
    }
    kept
}

impl Previewer<'_> {
    /// Every way that a command of the hero phase can turn out, up to the hero's next choice or the end of the turn.
    /// A natural 20 counts as any other hit.
    pub fn outcomes(&self, command: Command) -> Vec<Branch> {
        Trial::of_command(self, command).branches()
    }

    /// The hero whom a natural 20 on the command's first die would take to level 2.
    pub fn levelled_by_a_natural_20(&self, command: Command) -> Option<HeroId> {
        command.twice()?;
        Trial::of_command(self, command).level_on_a_natural_20()
    }

    /// None unless the step rolls a die.
    pub(super) fn chances_of(&self, step: Step) -> Option<Chances> {
        let Step::Effect(Pending { effect, cast }) = step else { return None };
        self.chances(effect, cast)
    }

    fn rewards_natural_20(&self, step: Step) -> bool {
        let Step::Effect(Pending { effect: &Effect::Attack { damage, .. }, cast }) = step else {
            return false;
        };
        let mut rewards = false;
        self.each_passive(cast.user, |_, passive| {
            rewards |= matches!(passive, Passive::On(Trigger::Critical, _));
        });
        rewards || self.hit_damage(cast, damage, NATURAL_20) > self.hit_damage(cast, damage, 1)
    }
}
