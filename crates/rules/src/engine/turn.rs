//! The phases of a turn.

use super::state::Engine;
use super::step::Step;
use crate::command::{Figure, Outcome};
use crate::content::card::Card;
use crate::content::effect::{Stat, Trigger};
use crate::content::encounters::EncounterKind;
use crate::content::ids::{EncounterId, HeroId};
use crate::event::Event;
use crate::view::{Cast, Turn};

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
            self.surge(hero);
        }
        self.stack.extend(self.view.edition.turn.iter().rev().copied().map(Step::from));
        self.trigger_own(figure, Trigger::TurnStart);
    }

    pub(super) fn surge(&mut self, hero: HeroId) {
        self.view.surges -= 1;
        let health = self.view.total(Figure::Hero(hero), Stat::SurgeValue);
        self.set_health(Figure::Hero(hero), health);
        self.emit(Event::Surged { hero, health });
        self.rise_refreshed(Figure::Hero(hero));
    }

    pub(super) fn end_hero_phase(&mut self) {
        let (hero, figure) = (self.view.active(), self.view.active_figure());
        if self.view.wave.as_ref().is_some_and(|wave| wave.due <= self.view.turn.number) {
            self.bring_wave();
        }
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

    pub(crate) fn draw_encounter(&mut self) {
        if let Some(encounter) = self.secrets.encounter() {
            self.emit(Event::EncounterDrawn { encounter });
            let is_one_prompt = self.view.edition.delving.one_prompt_an_encounter;
            self.schedule(&[if is_one_prompt {
                Step::Encounter(encounter)
            } else {
                Step::Cancel(encounter)
            }]);
        }
    }

    pub(super) fn face(&mut self, encounter: EncounterId) {
        if encounter.row(self.view.edition).kind == EncounterKind::Environment {
            self.dispel();
            self.view.environment = Some(encounter);
        }
        if let Some((effects, cast)) = self.view.offers().encounter_resolution(encounter, None) {
            self.cast(effects, cast);
        }
    }

    pub(super) fn dispel(&mut self) {
        if let Some(encounter) = self.view.environment.take() {
            self.emit(Event::EnvironmentEnded { encounter });
        }
    }

    pub(super) fn progress(&mut self) {
        self.view.progress = self.view.progress.saturating_add(1);
        self.emit(Event::Progressed);
        self.provoke_keepers();
    }

    pub(super) fn regress(&mut self, steps: u8) {
        let lost = self.view.progress.min(steps.into());
        if lost > 0 {
            self.view.progress -= lost;
            self.emit(Event::Regressed { amount: lost.into() });
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        // A card that was never given goes back, so that none is lost.
        for step in std::mem::take(self.stack) {
            for &card in step.treasures() {
                self.secrets.discard(card);
            }
        }
        self.view.outcome = Some(outcome);
        self.emit(Event::Ended { outcome });
    }
}
