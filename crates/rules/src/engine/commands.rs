//! Carrying out a command that is known to be among the options.

use super::state::Engine;
use super::step::{Pending, Step};
use crate::command::{Action, Command, Figure, Outcome};
use crate::content::effect::{Effect, Trigger};
use crate::content::ids::HeroId;
use crate::event::Event;
use crate::view::level::{LEVEL_UP_COST, level_up_hero};

impl Engine<'_> {
    pub fn carry_out(&mut self, command: Command) {
        self.begin(command);
        self.run();
    }

    /// Pays for the command and schedules what it does.
    pub fn begin(&mut self, command: Command) {
        if command == Command::Retreat {
            return self.end(Outcome::Retreat);
        }
        let Some(step) = self.stack.pop() else { return };
        match (step, command) {
            (Step::HeroPhase, Command::EndTurn) => {}
            (Step::HeroPhase, Command::March(square)) => self.march(square),
            (Step::HeroPhase, _) => {
                self.schedule(&[Step::Settle, Step::HeroPhase]);
                match command {
                    Command::Move(square) => self.set_off(square),
                    Command::Shove(serial) => self.shove(serial),
                    Command::Twice(..) => {
                        self.buy_second_die();
                        self.perform(command.plain());
                    }
                    _ => self.perform(command),
                }
            }
            (Step::Exploration, Command::Explore(side)) => self.explore(Some(side)),
            (Step::Doorway, Command::Explore(side)) => self.open_exit(side),
            (Step::Encounter(encounter), Command::Choose(_)) => {
                // The card's one effect is the choice.
                self.face(encounter);
                self.begin(command);
            }
            (Step::Cancel(encounter) | Step::Encounter(encounter), Command::Cancel) => {
                self.emit(Event::EncounterCancelled { encounter });
                self.credit(self.view.counsellor());
                self.spend_xp(self.view.cancel_cost());
            }
            (
                Step::Effect(Pending { effect: Effect::Choose(choices), cast }),
                Command::Choose(choice),
            ) => {
                if let Some(&(label, effects)) = choices.get(usize::from(choice)) {
                    self.emit(Event::Used { figure: cast.user, card: cast.card, label });
                    self.cast(effects, cast);
                }
            }
            (Step::LevelCheck { hero, .. }, _) => self.level_up(hero),
            (Step::Treasure(card), Command::Give(hero)) => self.give(hero, card),
            (Step::Hoard(cards), Command::Choose(choice)) => {
                self.take_from_hoard(&cards, choice.into())
            }
            (Step::Hoard(cards), Command::Pick(choice, hero)) => {
                self.take_from_hoard(&cards, choice.into());
                self.begin(Command::Give(hero));
            }
            (Step::Treasure(card), Command::Leave | Command::Sell) => {
                self.turn_down(self.view.active(), card)
            }
            (Step::FullPack { hero, card }, Command::Discard(slot))
            | (Step::Treasure(card), Command::Exchange(hero, slot)) => {
                self.make_room(hero, card, slot.into())
            }
            (step, _) => self.resolve(step),
        }
    }

    /// Pays for an attack, power, item or feature, and schedules its effects.
    fn perform(&mut self, command: Command) {
        let Some((effects, cast)) = self.view.offers().resolution(command) else { return };
        if !matches!(command, Command::Act(action, _) if action.is_quick(self.view.edition)) {
            self.view.turn.actions = self.view.turn.actions.saturating_sub(1);
            self.view.turn.has_acted = true;
        }
        let hero = self.view.active();
        let (mut label, mut missing) = (cast.card.name(), 0);
        match command {
            Command::Act(Action::Power(power), _) => missing = self.pay_for(power, cast),
            Command::Act(Action::Item(item), _) => {
                let slot = self
                    .view
                    .member(hero)
                    .and_then(|hero| hero.record.pack.iter().position(|&card| card == item));
                slot.and_then(|slot| self.unpack(hero, slot));
                self.trigger_own(cast.user, Trigger::UsesItem);
            }
            Command::Operate(square) => {
                label = self
                    .view
                    .feature_at(square)
                    .and_then(|feature| feature.id.verb())
                    .unwrap_or(label)
            }
            _ => return self.cast(effects, cast),
        }
        self.emit(Event::Used { figure: cast.user, card: cast.card, label });
        self.cast(effects, cast);
        self.overdraw(missing);
    }

    fn level_up(&mut self, hero: HeroId) {
        let (mut xp, figure) = (self.view.xp, Figure::Hero(hero));
        let had_fallen = !self.view.is_standing(figure);
        if let Some(member) = self.view.member_mut(hero) {
            level_up_hero(member, &mut xp);
        }
        // The card flips before the XP is seen to go.
        self.emit(Event::LeveledUp { hero });
        if had_fallen {
            self.emit(Event::Rose { hero, health: self.view.health(figure) });
        }
        self.view.xp = xp;
        self.emit(Event::XpSpent { amount: LEVEL_UP_COST });
    }
}
