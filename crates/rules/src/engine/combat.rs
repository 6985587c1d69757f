//! Rolls, wounds and defeat.

use super::state::Engine;
use super::step::Step;
use crate::command::Figure;
use crate::content::attributes::Attribute;
use crate::content::card::Card;
use crate::content::effect::{Effects, Stat, Trigger};
use crate::content::ids::ConditionId;
use crate::content::treasures::TreasureKind;
use crate::event::{Event, Modifier};
use crate::view::level::NATURAL_20;
use crate::view::{Cast, listed};

fn sum(modifiers: &[Modifier]) -> i32 {
    modifiers.iter().map(|modifier| modifier.amount).sum()
}

impl Engine<'_> {
    /// The die that is kept, and any that is not.
    fn roll(&mut self, has_two_dice: bool) -> (u8, Option<u8>) {
        let first = self.secrets.d20();
        match has_two_dice.then(|| self.secrets.d20()) {
            Some(second) => (first.max(second), Some(first.min(second))),
            None => (first, None),
        }
    }

    /// Damage comes first, then the attack's own riders, then triggers, and last the level-up check.
    pub(super) fn attack(
        &mut self,
        cast: Cast,
        bonus: i8,
        damage: i8,
        on_hit: Effects,
        on_miss: Effects,
    ) {
        let Cast { user, target, .. } = cast;
        if !self.view.is_standing(user) || !self.view.is_standing(target) {
            return;
        }
        let modifiers = listed(|add| self.view.report_attack_bonus(cast, bonus, add));
        let (bonus, ac) = (sum(&modifiers), self.view.total_against(target, Stat::Ac, user));
        let (roll, other_die) = self.roll(self.view.attacks_with_two_dice(cast));
        let hit = roll == NATURAL_20 || i32::from(roll) + bonus >= ac;
        let attacker = user;
        self.emit(Event::Attacked { attacker, target, roll, other_die, bonus, modifiers, ac, hit });

        if let Figure::Hero(hero) = user {
            self.schedule(&[Step::LevelCheck { hero, roll }]);
        }
        if hit {
            for hero in self.view.onlookers(target).into_iter().rev() {
                self.trigger(hero, Trigger::AllyIsHit, user);
            }
        }
        self.trigger(target, Trigger::IsAttacked, user);
        self.trigger(target, if hit { Trigger::IsHit } else { Trigger::IsMissed }, user);
        self.trigger(user, Trigger::Attacks, target);
        if roll == NATURAL_20 {
            self.earn_mastery(cast);
            self.trigger(user, Trigger::Critical, target);
        }
        self.trigger(user, if hit { Trigger::Hits } else { Trigger::Misses }, target);
        if let (true, Card::Power(power)) = (hit, cast.card) {
            self.trigger(user, Trigger::HitsWith(power), target);
        }
        if let Some(mastery) = self.view.mastery(cast.card) {
            self.cast(if hit { mastery.hit } else { mastery.miss }, cast);
        }
        self.cast(if hit { on_hit } else { on_miss }, cast);
        if hit {
            self.hurt(cast, self.view.hit_damage(cast, damage, roll));
        }
    }

    pub(super) fn check(
        &mut self,
        cast: Cast,
        attribute: Attribute,
        difficulty: u8,
        pass: Effects,
        fail: Effects,
    ) {
        if !self.view.is_standing(cast.target) {
            return;
        }
        let Figure::Hero(hero) = cast.target else {
            return self.cast(if self.view.is_villain(cast.target) { pass } else { fail }, cast);
        };
        let modifiers = listed(|add| self.view.report_check_bonus(cast.target, attribute, add));
        let has_two_dice = self.credit(self.view.second_die_for_check(cast));
        let (roll, other_die) = self.roll(has_two_dice);
        let (bonus, difficulty) = (sum(&modifiers), i32::from(difficulty));
        let passed = i32::from(roll) + bonus >= difficulty;
        self.emit(Event::Checked {
            hero,
            attribute,
            roll,
            other_die,
            bonus,
            modifiers,
            difficulty,
            passed,
        });
        if passed {
            self.trigger_own(cast.target, Trigger::PassesCheck);
        }
        self.cast(if passed { pass } else { fail }, cast);
    }

    pub(super) fn set_health(&mut self, figure: Figure, health: i32) {
        if let Some(body) = self.view.body_mut(figure) {
            body.health = health;
        }
    }

    pub(super) fn hurt(&mut self, cast: Cast, amount: i32) {
        let figure = cast.target;
        if !self.view.is_standing(figure) {
            return;
        }
        let health = (self.view.health(figure) - amount).max(0);
        self.set_health(figure, health);
        self.emit(Event::Damaged { figure, amount, cause: cast.card });
        if health == 0 {
            self.defeat(cast);
        } else if let Figure::Monster(serial) = figure
            && health * 2 <= self.view.max_health(figure)
        {
            self.enrage(serial);
        }
    }

    fn defeat(&mut self, Cast { user, target: figure, .. }: Cast) {
        self.emit(Event::Defeated { figure });
        self.trigger_own(figure, Trigger::Falls);
        let Figure::Monster(serial) = figure else {
            self.cure(figure);
            return self.get_up_stubbornly(figure);
        };
        let Some(kind) = self.view.monster(serial).map(|monster| monster.kind) else { return };
        self.view.kills = self.view.kills.saturating_add(1);
        self.view.turn.has_slain = true;
        self.view.turn.has_slain_elite |=
            self.view.monster(serial).is_some_and(|it| it.elite_trait().is_some());
        self.gain_xp(kind.row(self.view.edition).xp);
        self.earn_treasure();
        if self.view.is_quarry(kind) {
            self.progress();
        }
        if user.is_hero() && self.view.is_standing(user) {
            if user == self.view.active_figure() && self.stack.contains(&Step::HeroPhase) {
                self.trigger(user, Trigger::Fells, figure);
            }
            if self.view.is_marking(figure) {
                self.trigger_own(user, Trigger::BreaksMark);
            }
            self.trigger_own(user, Trigger::Kills);
        }
    }

    pub(super) fn heal(&mut self, cast: Cast, amount: i32) {
        let (figure, amount) = (cast.target, self.view.healing(cast, amount));
        if amount > 0 {
            self.set_health(figure, self.view.health(figure) + amount);
            self.emit(Event::Healed { figure, amount });
            let is_deliberate = match cast.card {
                Card::Power(power) => !power.is_passive(),
                Card::Treasure(card) => card.kind() == TreasureKind::Consumable,
                _ => false,
            };
            if is_deliberate {
                self.trigger(cast.user, Trigger::Heals, figure);
            }
        }
    }

    pub(super) fn cure(&mut self, figure: Figure) {
        let conditions =
            self.view.body(figure).map(|body| body.conditions.clone()).unwrap_or_default();
        for condition in conditions.into_iter().filter(|condition| condition.is_harmful()) {
            self.lose(figure, condition);
        }
    }

    pub(super) fn lose(&mut self, figure: Figure, condition: ConditionId) {
        if let Some(body) =
            self.view.body_mut(figure).filter(|body| body.conditions.contains(&condition))
        {
            body.conditions.retain(|&held| held != condition);
            self.emit(Event::ConditionLost { figure, condition });
        }
    }
}
