//! What each word of the effect vocabulary does.

use super::movement::Movement;
use super::state::Engine;
use super::step::{Pending, Step};
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::effect::{Effect, Passive, Test};
use crate::content::ids::ConditionId;
use crate::content::tactics::STRIKE;
use crate::content::treasures::TreasureKind;
use crate::event::Event;
use crate::grid::Square;
use crate::view::Cast;

impl Engine<'_> {
    pub(super) fn resolve_effect(&mut self, effect: &'static Effect, cast: Cast) {
        let Cast { user, target, .. } = cast;
        let Some(square) = self.view.square_of(target) else { return };
        let hero = self.view.active();
        let is_active = target == self.view.active_figure();
        self.announce(effect, cast);
        self.announce_mastery(effect, cast);
        if let Effect::If(Test::PartyHas(condition), _) = *effect {
            self.credit(self.view.stand_in_for(condition));
        }
        match *effect {
            Effect::To(who, effects) => {
                for target in self.view.select(who, cast).into_iter().rev() {
                    self.cast(effects, cast.on(target));
                }
            }
            Effect::If(test, effects) if self.view.holds(test, user, target) => {
                self.cast(effects, cast)
            }
            Effect::By(hero, effects) => self.cast(effects, cast.by(hero)),
            Effect::Attack { bonus, damage, hit, miss } => {
                self.attack(cast, bonus, damage, hit, miss)
            }
            Effect::Check { attribute, difficulty, pass, fail } => {
                self.check(cast, attribute, difficulty, pass, fail)
            }
            Effect::Damage(amount) => self.hurt(cast, amount.into()),
            Effect::Maim(divisor) => {
                self.hurt(cast, self.view.share_of_base_health(target, divisor))
            }
            Effect::Heal(amount) => self.heal(cast, amount.into()),
            Effect::Mend(divisor) => self.heal(cast, self.view.share_of_health(target, divisor)),
            Effect::Mana(amount) => self.change_mana(target, amount.into()),
            Effect::Give(condition) if self.view.can_gain(target, condition) => {
                if let Some(body) = self.view.body_mut(target) {
                    body.conditions.push(condition);
                }
                self.emit(Event::ConditionGained { figure: target, condition, cause: cast.card });
                if self.view.is_reeling(target) {
                    self.break_mark(cast);
                }
            }
            Effect::Give(condition) => self.renew(target, condition),
            Effect::Cure => self.cure(target),
            Effect::Push(squares) => self.push(cast, squares),
            Effect::Pull(squares) => self.travel(
                target,
                self.view.slide(target, user, squares, false).path,
                Movement::Forced,
            ),
            Effect::Swap => self.swap(user, target, square),
            Effect::Join => self.travel(
                user,
                self.view.landing(user, target).into_iter().collect(),
                Movement::Willing,
            ),
            Effect::Banish => self.banish(target, square),
            Effect::Steps(steps) if is_active => {
                self.set_steps_left(self.view.steps_left() + i32::from(steps));
                self.emit(Event::StepsGained { hero, amount: steps.into() });
            }
            // With no steps left, the count of those walked must stand, or curing a root would refund them.
            Effect::Halt if is_active && self.view.steps_left() > 0 => self.set_steps_left(0),
            Effect::ExtraAction if is_active => {
                self.view.turn.actions = self.view.turn.actions.saturating_add(1);
                self.emit(Event::ActionGained { hero });
            }
            Effect::Spawn(kind) => {
                if let Some(kind) = kind.or_else(|| self.secrets.monster()) {
                    let waits = self.view.edition.fights.newcomers_wait;
                    self.spawn(kind, square, if waits { self.view.next_hero() } else { hero });
                }
            }
            Effect::Activate => {
                if let Figure::Monster(serial) = target {
                    self.schedule(&[Step::MonsterStarts(serial)]);
                }
            }
            Effect::Place(feature) => self.place(feature, square),
            Effect::Scatter(feature) => self.scatter(feature),
            Effect::Regress(steps) => self.regress(steps),
            Effect::Dread(amount) => self.change_dread(amount),
            Effect::Unmark => self.break_mark(cast),
            Effect::DrawMark => self.draw_mark(target),
            Effect::Detonate => self.detonate(target),
            Effect::Betray(range) => self.betray(cast, range),
            Effect::Treasure if self.view.offers().can_draw_treasure() => {
                self.find_treasure(cast.card)
            }
            Effect::Treasure => self.emit(Event::AlreadyDrawn),
            Effect::LoseConsumable => self.lose_consumable(target),
            Effect::Xp(amount) => self.gain_xp(amount.into()),
            Effect::Surges(amount) => {
                self.view.surges = (self.view.surges + i32::from(amount)).max(0);
                self.emit(Event::SurgesChanged { amount: amount.into() });
            }
            Effect::Torch(amount) => {
                // Fresh fuel burns for its full time, however long the torch has been out.
                self.view.torch = i32::from(amount)
                    + if amount > 0 { self.view.torch() } else { self.view.torch };
                self.emit(Event::TorchChanged { amount: amount.into() });
            }
            Effect::Dispel => self.dispel(),
            Effect::Progress => self.progress(),
            Effect::Strike | Effect::Urge => {
                for hero in self.view.strikers(effect, cast).into_iter().rev() {
                    self.cast(STRIKE, Cast::new(Card::Hero(hero), Figure::Hero(hero), target));
                }
            }
            Effect::End => self.end_card(cast),
            // Guards that did not hold, and a choice that nobody is standing to make.
            Effect::If(..)
            | Effect::Choose(_)
            | Effect::Steps(_)
            | Effect::Halt
            | Effect::ExtraAction => {}
        }
        self.note_immunity(effect, target);
    }

    /// Names a talent or a relic as its first effect comes up, unless it would do nothing.
    fn announce(&mut self, effect: &Effect, cast: Cast) {
        let Cast { card, user: figure, .. } = cast;
        for passive in card.perks(self.view.edition) {
            if let Passive::On(_, effects) = *passive
                && effects.first() == Some(effect)
                && self.view.offers().does_anything(effects, cast)
            {
                self.emit(Event::Used { figure, card, label: card.name() });
            }
        }
    }

    /// A condition that is given again outlasts whatever was about to end it, such as the blow that gave it.
    fn renew(&mut self, bearer: Figure, condition: ConditionId) {
        self.stack.retain(|step| {
            !matches!(step, Step::Effect(Pending { effect: Effect::End, cast })
                if cast.card == Card::Condition(condition) && cast.user == bearer)
        });
    }

    pub(super) fn change_mana(&mut self, figure: Figure, amount: i32) {
        let amount = self.view.mana_change(figure, amount);
        if let Figure::Hero(hero) = figure
            && amount != 0
        {
            if let Some(member) = self.view.member_mut(hero) {
                member.mana += amount;
            }
            self.emit(Event::ManaChanged { hero, amount });
        }
    }

    fn swap(&mut self, user: Figure, target: Figure, to: Square) {
        let Some(from) = self.view.square_of(user) else { return };
        // What a defeated monster left behind may have taken its square.
        let is_vacated =
            self.view.figures().all(|(figure, body)| figure == target || body.square != to);
        if is_vacated && self.view.can_be_moved(target) {
            self.travel(user, vec![to], Movement::Willing);
            self.travel(target, vec![from], Movement::Forced);
        }
    }

    fn banish(&mut self, figure: Figure, square: Square) {
        let tiles = self.view.board.tiles();
        let earlier = tiles
            .windows(2)
            .find(|pair| pair[1].origin == square.tile_origin())
            .map(|pair| pair[0]);
        let is_clear = |&square: &Square| {
            self.view.board.is_floor(square)
                && self.view.is_free(square)
                && self.view.feature_at(square).is_none()
        };
        let landing = earlier.and_then(|laid| laid.squares().find(is_clear));
        self.travel(figure, landing.into_iter().collect(), Movement::Forced);
    }

    fn lose_consumable(&mut self, figure: Figure) {
        if let Figure::Hero(hero) = figure
            && let Some(slot) = self.view.member(hero).and_then(|hero| {
                hero.record.pack.iter().rposition(|card| card.kind() == TreasureKind::Consumable)
            })
            && let Some(card) = self.unpack(hero, slot)
        {
            self.emit(Event::TreasureDiscarded { hero, card });
        }
    }

    fn end_card(&mut self, cast: Cast) {
        match (cast.card, cast.user) {
            (Card::Condition(condition), bearer) => self.lose(bearer, condition),
            (Card::Feature(id), _) => self
                .view
                .features
                .retain(|feature| feature.id != id || Some(feature.square) != cast.at),
            (Card::Monster(_), figure @ Figure::Monster(serial))
                if self.view.is_standing(figure) =>
            {
                self.leave(serial);
            }
            _ => {}
        }
    }
}
