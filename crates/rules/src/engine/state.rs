//! The state of an adventure, and the loop that resolves its steps.

use super::secrets::Secrets;
use super::step::{Pending, Step};
use crate::board::Board;
use crate::command::Figure;
use crate::content::effect::{Effects, Passive, Trigger};
use crate::event::Event;
use crate::grid::Square;
use crate::setup::Setup;
use crate::view::{Body, Cast, Deeds, Foresight, Hero, Turn, View};

/// Everything about an adventure in progress.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub view: View,
    pub secrets: Secrets,
    /// The next step is last. When it empties, the next turn begins.
    pub stack: Vec<Step>,
}

/// Told of each event, with the view as it stands just after.
pub(crate) type OnEvent<'a> = &'a mut dyn FnMut(Event, &View);

/// A state while it is being changed.
pub(crate) struct Engine<'a> {
    pub view: &'a mut View,
    pub secrets: &'a mut Secrets,
    pub(super) stack: &'a mut Vec<Step>,
    on_event: OnEvent<'a>,
}

/// Cards that set each other off for ever would stop here, which a soak reports, instead of freezing the tab.
const MAX_STEPS_AT_ONCE: usize = 100_000;
const MUSTER_SQUARE: Square = Square::new(1, 2);

impl State {
    /// Sets the table and runs to the first prompt.
    pub fn new(setup: &Setup, on_event: OnEvent) -> Self {
        let first = setup.party.first().map(|record| record.id).unwrap_or_default();
        let mut view = View {
            edition: setup.edition,
            quest: setup.quest,
            menace: setup.menace(),
            depth: setup.depth(),
            board: Board::new(setup.edition.staples.entrance),
            features: Vec::new(),
            heroes: Vec::new(),
            monsters: Vec::new(),
            wave: None,
            last_serial: 0,
            turn: Turn::new(0, first),
            xp: setup.xp,
            surges: setup.edition.odds(setup.difficulty).surges,
            torch: setup.torch(),
            environment: None,
            progress: 0,
            fighting: false,
            kills: 0,
            treasures: 0,
            outcome: None,
            handicap: setup.edition.odds(setup.difficulty).handicap,
            dread: 0,
            foresight: Foresight::default(),
            is_dread_spent: false,
            exits: Vec::new(),
            found: Vec::new(),
            spent: Vec::new(),
            boon: setup.boon,
            is_floor: false,
            gold: 0,
            deeds: Deeds::default(),
        };
        for record in &setup.party {
            let record = record.clone().in_edition(setup.edition);
            let stats = record.stats();
            let square = view.nearest_free(MUSTER_SQUARE).unwrap_or(MUSTER_SQUARE);
            let conditions = if setup.party.len() == 1 {
                vec![setup.edition.staples.lone_boon]
            } else {
                Vec::new()
            };
            let body = Body { square, health: stats.max_health, conditions };
            view.heroes.push(Hero {
                record,
                body,
                mana: stats.max_mana,
                half_health: false,
                half_mana: false,
            });
        }
        let mut state = Self { view, secrets: Secrets::new(setup), stack: Vec::new() };
        let mut engine = state.engine(on_event);
        match &setup.floor {
            Some(floor) => engine.open_floor(floor),
            None => engine.set_up(&setup.script),
        }
        engine.run();
        state
    }

    pub fn engine<'a>(&'a mut self, on_event: OnEvent<'a>) -> Engine<'a> {
        Engine {
            view: &mut self.view,
            secrets: &mut self.secrets,
            stack: &mut self.stack,
            on_event,
        }
    }
}

impl Engine<'_> {
    pub(super) fn is_tutorial(&self) -> bool {
        self.view.quest.adventure() == self.view.edition.tutorial.adventure
    }

    /// Resolves steps until one waits for a choice or the adventure is over.
    pub fn run(&mut self) {
        for _ in 0..MAX_STEPS_AT_ONCE {
            match self.stack.last().copied() {
                _ if self.view.outcome.is_some() => break,
                None => self.start_turn(),
                Some(step) if self.view.offers().waits_on(step) => break,
                Some(_) => self.advance(),
            }
        }
        let seen = Foresight::of(self.view, self.secrets);
        for lore in seen.news(std::mem::replace(&mut self.view.foresight, seen)) {
            self.credit(self.view.adept(lore));
        }
    }

    /// Resolves the next step.
    pub fn advance(&mut self) {
        if let Some(step) = self.stack.pop() {
            self.resolve(step);
        }
    }

    /// Resolves a step that needs no choice.
    pub(super) fn resolve(&mut self, step: Step) {
        match step {
            Step::EndHeroPhase => self.end_hero_phase(),
            Step::Exploration => self.explore(self.view.sides_to_explore().first().copied()),
            Step::Cancel(encounter) | Step::Encounter(encounter) => self.face(encounter),
            Step::Signpost => self.signpost(),
            Step::Doorway => {
                if let Some(&side) = self.view.sides_to_explore().first() {
                    self.open_exit(side);
                }
            }
            Step::Dread => self.raise_dread(),
            Step::PartingBlow(serial) => self.parting_blow(serial),
            Step::Walk(square) => self.walk_hero(square),
            Step::Harm { cast, amount } => self.hurt(cast, amount),
            Step::MonsterPhase => self.start_monster_phase(),
            Step::MonsterStarts(serial) => self.start_monster(serial),
            Step::MonsterActs(serial) => self.act_monster(serial),
            Step::MonsterEnds(serial) => {
                self.trigger_own(Figure::Monster(serial), Trigger::TurnEnd)
            }
            Step::Effect(Pending { effect, cast }) => self.resolve_effect(effect, cast),
            Step::Master { hero, rolled } => self.master(hero, rolled),
            Step::Settle => self.settle(),
            Step::HeroPhase
            | Step::LevelCheck { .. }
            | Step::Hoard(_)
            | Step::Treasure(_)
            | Step::FullPack { .. } => {}
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.view.note_deeds(&event);
        (self.on_event)(event, self.view);
    }

    /// These happen next, in order, before whatever was scheduled earlier.
    pub(super) fn schedule(&mut self, steps: &[Step]) {
        self.stack.extend(steps.iter().rev());
    }

    pub fn cast(&mut self, effects: Effects, cast: Cast) {
        self.stack
            .extend(effects.iter().rev().map(|effect| Step::Effect(Pending { effect, cast })));
    }

    /// Schedules whatever the bearer's cards do on this trigger.
    pub(super) fn trigger(&mut self, bearer: Figure, trigger: Trigger, target: Figure) {
        let mut answers = Vec::new();
        self.view.each_passive(bearer, |card, passive| match *passive {
            Passive::On(awaited, effects) if awaited == trigger => {
                answers.push((effects, Cast::new(card, bearer, target)))
            }
            _ => {}
        });
        for (effects, cast) in answers.into_iter().rev() {
            self.cast(effects, cast);
        }
    }

    pub fn trigger_own(&mut self, bearer: Figure, trigger: Trigger) {
        self.trigger(bearer, trigger, bearer);
    }
}
