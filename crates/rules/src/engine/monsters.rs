//! The monsters' turns.

use super::movement::Movement;
use super::state::Engine;
use super::step::Step;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::effect::{Quirk, Trigger};
use crate::content::monsters::Role;
use crate::event::Event;
use crate::view::Cast;

impl Engine<'_> {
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
        let Some(monster) = self.view.monster(serial).filter(|monster| monster.body.health > 0)
        else {
            return;
        };
        if self.view.is_due(monster) {
            // It acts again once the blow has done its work.
            self.schedule(&[Step::MonsterActs(serial)]);
            return self.land_mark(serial);
        }
        let (figure, card, plan) =
            (Figure::Monster(serial), Card::Monster(monster.kind), self.view.plan(monster));
        // Answers wait until the deed is done, so that it is the one that the intent showed.
        for hero in self.view.approached_by(monster, plan.path.last().copied()).into_iter().rev() {
            self.trigger(hero, Trigger::Approached, figure);
        }
        self.travel(figure, plan.path, Movement::Willing);
        match plan.deed {
            Some(deed) if deed.tactic.area.is_some() => self.mark(serial, deed.tactic, deed.aim),
            Some(deed) => {
                self.emit(Event::Used { figure, card, label: deed.tactic.name });
                self.cast(deed.tactic.effects, Cast::new(card, figure, deed.target));
            }
            None => {}
        }
    }

    /// Starts a villain's second phase.
    pub(super) fn enrage(&mut self, serial: u16) {
        let figure = Figure::Monster(serial);
        if let Some(monster) = self.view.monster_mut(serial)
            && monster.kind.is_villain()
            && !monster.enraged
        {
            (monster.enraged, monster.marks_made) = (true, 0);
            self.emit(Event::Enraged { figure });
            self.trigger_own(figure, Trigger::Enrages);
        }
    }

    /// A villain that guards the goal needs no wound to be enraged.
    pub(super) fn provoke_keepers(&mut self) {
        let is_keeper = |&serial: &u16| self.view.is(Figure::Monster(serial), Quirk::Keeper);
        let keepers: Vec<u16> =
            self.view.monsters.iter().map(|monster| monster.serial).filter(is_keeper).collect();
        for serial in keepers {
            if self.view.is_half_won() {
                self.enrage(serial);
            }
        }
    }

    /// A minion that a kill has left alone runs off.
    pub(super) fn rout(&mut self) {
        if let [last] = self.view.monsters.as_slice()
            && self.view.turn.has_slain
            && self.view.has_arrived(last)
            && last.kind.row(self.view.edition).role == Some(Role::Minion)
        {
            self.leave(last.serial);
        }
    }

    pub(super) fn leave(&mut self, serial: u16) {
        self.emit(Event::Left { figure: Figure::Monster(serial) });
        self.view.monsters.retain(|monster| monster.serial != serial);
        if !self.view.edition.fights.rest_after_flight {
            self.view.fighting = !self.view.monsters.is_empty();
        }
    }
}
