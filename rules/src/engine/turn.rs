//! The phases of a turn.

use super::explore::Movement;
use super::{Engine, Step};
use crate::content::encounters::EncounterKind;
use crate::effect::{Stat, Trigger};
use crate::view::{Cast, Turn};
use crate::{Card, EncounterId, Event, Figure, Outcome};

impl Engine<'_> {
    pub(super) fn start_turn(&mut self) {
        let number = self.view.turn.number;
        let last = self.view.heroes.iter().position(|hero| hero.record.id == self.view.turn.hero);
        let next =
            last.filter(|_| number > 0).map_or(0, |last| (last + 1) % self.view.heroes.len());
        let Some(hero) = self.view.heroes.get(next).map(|hero| hero.record.id) else {
            return self.end(Outcome::Defeat);
        };
        let figure = Figure::Hero(hero);
        self.view.turn = Turn::new(number.saturating_add(1), hero);
        self.emit(Event::TurnStarted { hero });
        if !self.view.is_standing(figure) {
            if self.view.surges <= 0 {
                return self.end(Outcome::Defeat);
            }
            self.view.surges -= 1;
            let health = self.view.total(figure, Stat::SurgeValue);
            self.set_health(figure, health);
            self.emit(Event::Surged { hero, health });
        }
        self.schedule(self.view.edition.turn);
        self.trigger_own(figure, Trigger::TurnStart);
    }

    pub(super) fn end_hero_phase(&mut self) {
        let (hero, figure) = (self.view.active(), self.view.active_figure());
        if self.view.is_holding() {
            self.progress();
        }
        if !self.view.is_standing(figure) {
            return;
        }
        self.trigger_own(figure, Trigger::TurnEnd);
        self.view.torch -= 1;
        if self.view.torch < 0 {
            self.emit(Event::Darkness { hero });
            let cause = Card::Adventure(self.view.quest.adventure());
            let damage = 1 - self.view.torch / self.view.edition.torch.turns_to_deepen;
            self.hurt(Cast::new(cause, figure, figure), damage);
        }
    }

    pub(super) fn draw_encounter(&mut self) {
        if let Some(encounter) = self.secrets.encounter() {
            self.emit(Event::EncounterDrawn { encounter });
            self.schedule(&[Step::Encounter(encounter)]);
        }
    }

    pub(super) fn face(&mut self, encounter: EncounterId) {
        if encounter.row(self.view.edition).kind == EncounterKind::Environment {
            self.dispel();
            self.view.environment = Some(encounter);
        }
        if let Some((effects, cast)) = self.view.encounter_resolution(encounter, None) {
            self.cast(effects, cast);
        }
    }

    pub(super) fn dispel(&mut self) {
        if let Some(encounter) = self.view.environment.take() {
            self.emit(Event::EnvironmentEnded { encounter });
        }
    }

    pub(super) fn start_monster_phase(&mut self) {
        let acting = self.view.monsters.iter().filter(|monster| self.view.acts_this_turn(monster));
        let steps: Vec<Step> = acting
            .flat_map(|monster| [Step::MonsterStarts(monster.serial), Step::Settle])
            .collect();
        self.schedule(&steps);
    }

    pub(super) fn start_monster(&mut self, serial: u16) {
        if self.view.is_standing(Figure::Monster(serial)) {
            self.schedule(&[Step::MonsterActs(serial), Step::MonsterEnds(serial)]);
            self.trigger_own(Figure::Monster(serial), Trigger::TurnStart);
        }
    }

    pub(super) fn act_monster(&mut self, serial: u16) {
        let Some(monster) = self.view.monster(serial) else { return };
        let (figure, card, plan) =
            (Figure::Monster(serial), Card::Monster(monster.kind), self.view.plan(monster));
        self.travel(figure, plan.path, Movement::Willing);
        if let Some((tactic, target)) = plan.deed {
            self.emit(Event::Used { figure, card, label: tactic.name });
            self.cast(tactic.effects, Cast::new(card, figure, target));
        }
    }

    pub(super) fn progress(&mut self) {
        self.view.progress = self.view.progress.saturating_add(1);
        self.emit(Event::Progressed);
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        // A card that was never given goes back, so that none is lost.
        for step in std::mem::take(self.stack) {
            if let Step::Treasure(card) | Step::Overflow { card, .. } = step {
                self.secrets.discard(card);
            }
        }
        self.view.outcome = Some(outcome);
        self.emit(Event::Ended { outcome });
    }
}
