//! Paying for a deed, in mana, XP or otherwise.

use super::state::Engine;
use crate::content::effect::Trigger;
use crate::content::ids::PowerId;
use crate::event::Event;
use crate::view::Cast;

impl Engine<'_> {
    /// Spends the mana and schedules what follows the power. Returns how much mana was missing.
    pub(super) fn pay_for(&mut self, power: PowerId, cast: Cast) -> i32 {
        let (cost, hero) = (self.view.mana_cost(power), self.view.active());
        if cost > 0 {
            self.trigger_own(cast.user, Trigger::Casts);
        }
        self.trigger(cast.user, Trigger::Uses(power), cast.target);
        self.spend_xp(self.view.edition.xp_cost(power));
        self.begin_mastered(power, cast);
        self.view.turn.powers_spent |= self.view.offers().once_a_turn(power);
        let Some(hero) = self.view.member_mut(hero) else { return 0 };
        let paid = cost.min(hero.mana);
        hero.mana -= paid;
        cost - paid
    }

    /// It lasts until the action has settled.
    pub(super) fn buy_second_die(&mut self) {
        self.view.turn.has_second_die = true;
        self.spend_xp(self.view.edition.second_die_cost().unwrap_or(0));
    }

    pub(super) fn spend_xp(&mut self, amount: i32) {
        if amount > 0 {
            self.view.xp -= amount;
            self.emit(Event::XpSpent { amount });
        }
    }

    /// Schedules the price of the missing mana.
    pub(super) fn overdraw(&mut self, missing: i32) {
        let figure = self.view.active_figure();
        if missing > 0
            && let Some((card, price)) = self.view.offers().overdraft(missing)
        {
            self.emit(Event::Used { figure, card, label: card.name() });
            for _ in 0..missing {
                self.cast(price, Cast::new(card, figure, figure));
            }
        }
    }
}
