//! What one effect would do to the table as it stands.

use super::{Body, Cast, View, summed};
use crate::effect::{Effect, Effects, Quirk, Stat, Test};
use crate::{Attribute, Card, Command, ConditionId, EncounterId, Figure, Square};

/// Amounts are what would really land: healing stops at full health, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// An attack hits for this much.
    Hit(i32),
    /// A check is passed.
    Pass(Attribute),
    Damage(i32),
    Heal(i32),
    Mana(i32),
    Gain(ConditionId),
    Lose(ConditionId),
    MoveTo(Square),
    Steps(i32),
    Action,
    Spawn,
    Treasure,
    Xp(i32),
    Surges(i32),
    Torch(i32),
    Progress,
    Dispel,
    /// Any other trouble.
    Setback,
    /// It is pushed straight into a wall or a figure.
    Collide,
    /// Its mark ends.
    Unmark,
    Dread(i32),
    /// Steps towards the objective are lost.
    Regress(i32),
}

impl Prospect {
    pub(crate) fn is_roll(self) -> bool {
        matches!(self, Self::Hit(_) | Self::Pass(_))
    }
}

/// Of the twenty faces, how many reach `needed` with this bonus.
fn faces(bonus: i32, needed: i32) -> i32 {
    (21 - needed + bonus).clamp(0, 20)
}

impl View {
    /// The effects that a command of the hero phase sets off.
    pub(crate) fn resolution(&self, command: Command) -> Option<(Effects, Cast)> {
        let hero = self.active_figure();
        match command {
            Command::Act(action, target) => {
                let (card, _, effects) = self.printed(action);
                Some((effects, Cast::new(card, hero, target)))
            }
            Command::Operate(square) => self.feature_at(square).map(|feature| {
                (feature.id.row(self.edition).operate, Cast::of_feature(feature, hero))
            }),
            Command::Move(square) => self.entry(hero, square),
            _ => None,
        }
    }

    /// What befalls a figure that enters a square.
    pub(crate) fn entry(&self, figure: Figure, square: Square) -> Option<(Effects, Cast)> {
        let feature = self.hazards(figure).find(|feature| feature.square == square)?;
        Some((feature.id.row(self.edition).enter, Cast::of_feature(feature, figure)))
    }

    pub(crate) fn encounter_resolution(
        &self,
        encounter: EncounterId,
        choice: Option<u8>,
    ) -> Option<(Effects, Cast)> {
        let effects = match (encounter.row(self.edition).effects, choice) {
            ([Effect::Choose(choices)], Some(choice)) => choices.get(usize::from(choice))?.1,
            (effects, _) => effects,
        };
        Some((
            effects,
            Cast::new(Card::Encounter(encounter), self.active_figure(), self.active_figure()),
        ))
    }

    pub(crate) fn hit_percent(&self, cast: Cast, bonus: i8) -> i32 {
        let bonus = summed(|add| self.report_attack_bonus(cast, bonus, add));
        5 * faces(bonus, self.total_against(cast.target, Stat::Ac, cast.user)).max(1)
    }

    pub(crate) fn pass_percent(&self, figure: Figure, attribute: Attribute, difficulty: u8) -> i32 {
        5 * faces(summed(|add| self.report_check_bonus(figure, attribute, add)), difficulty.into())
    }

    /// Whether the effects are worth offering. Harm to the user alone is no reason to.
    pub(crate) fn does_anything(&self, effects: Effects, cast: Cast) -> bool {
        for effect in effects {
            let does = match *effect {
                Effect::Attack { .. } | Effect::Check { .. } => self.is_standing(cast.target),
                Effect::Strike | Effect::Urge => !self.strikers(effect, cast).is_empty(),
                Effect::Join if self.landing(cast.user, cast.target).is_some() => true,
                // A target that is hemmed in cannot be reached, so nothing follows.
                Effect::Join if self.holds(Test::Distant, cast.user, cast.target) => return false,
                Effect::To(who, effects) => self
                    .select(who, cast)
                    .into_iter()
                    .any(|target| self.does_anything(effects, cast.on(target))),
                Effect::If(test, effects) => {
                    self.holds(test, cast.user, cast.target) && self.does_anything(effects, cast)
                }
                Effect::Choose([(_, first), ..]) => self.does_anything(first, cast),
                _ => {
                    let mut does = false;
                    self.prospects(effect, cast, &mut |target, result| {
                        does |= !(target == cast.user && matches!(result, Prospect::Damage(_)));
                    });
                    does
                }
            };
            if does {
                return true;
            }
        }
        false
    }

    pub(crate) fn supposing(&self, figure: Figure, change: impl FnOnce(&mut Body)) -> Self {
        let mut view = self.clone();
        if let Some(body) = view.body_mut(figure) {
            change(body);
        }
        view
    }

    /// What an effect with no branches would change.
    pub(crate) fn prospects(
        &self,
        effect: &Effect,
        cast: Cast,
        expect: &mut dyn FnMut(Figure, Prospect),
    ) {
        let Cast { user, target, .. } = cast;
        let some = |amount: i32, result: fn(i32) -> Prospect| (amount != 0).then(|| result(amount));
        let standing = i32::from(self.is_standing(target));
        let slide = |squares, away| {
            self.slide(target, user, squares, away).path.last().copied().map(Prospect::MoveTo)
        };
        let result = match *effect {
            Effect::Damage(amount) => some(standing * i32::from(amount), Prospect::Damage),
            Effect::Maim(divisor) => {
                some(standing * self.share_of_base_health(target, divisor), Prospect::Damage)
            }
            Effect::Heal(amount) => some(self.healing(cast, amount.into()), Prospect::Heal),
            Effect::Mend(divisor) => {
                some(self.healing(cast, self.share_of_health(target, divisor)), Prospect::Heal)
            }
            Effect::Mana(amount) => some(self.mana_change(target, amount.into()), Prospect::Mana),
            Effect::Give(condition) if self.can_gain(target, condition) => {
                expect(target, Prospect::Gain(condition));
                let breaks_mark =
                    condition.row(self.edition).leaves_reeling() && self.can_lose_mark(target);
                breaks_mark.then_some(Prospect::Unmark)
            }
            Effect::Cure => {
                let conditions = self.body(target).map_or(&[][..], |body| &body.conditions);
                for &condition in conditions.iter().filter(|condition| condition.is_harmful()) {
                    expect(target, Prospect::Lose(condition));
                }
                None
            }
            Effect::Join => {
                if let Some(square) = self.landing(user, target) {
                    expect(user, Prospect::MoveTo(square));
                }
                None
            }
            Effect::Push(squares) => slide(squares, true).or_else(|| {
                let is_blocked = self.slide(target, user, squares, true).blocked_at.is_some();
                (is_blocked && self.edition.fights.collision > 0).then_some(Prospect::Collide)
            }),
            Effect::Regress(steps) => {
                some(i32::from(self.progress.min(steps.into())), Prospect::Regress)
            }
            Effect::Dread(amount) => {
                let limit = self.dread().map_or(0, |(_, limit)| limit);
                let after = self.dread.saturating_add_signed(amount).min(limit);
                some(i32::from(after) - i32::from(self.dread), Prospect::Dread)
            }
            Effect::Unmark => self.can_lose_mark(target).then_some(Prospect::Unmark),
            Effect::Pull(squares) => slide(squares, false),
            Effect::Swap => {
                self.square_of(user).filter(|_| self.can_be_moved(target)).map(Prospect::MoveTo)
            }
            Effect::Steps(steps) => (!(self.turn.has_acted && self.is(target, Quirk::Sluggish)))
                .then_some(Prospect::Steps(steps.into())),
            Effect::ExtraAction => (!(self.turn.has_moved && self.is(target, Quirk::Sluggish)))
                .then_some(Prospect::Action),
            Effect::Spawn(_) => Some(Prospect::Spawn),
            Effect::Treasure => self.can_draw_treasure().then_some(Prospect::Treasure),
            Effect::Xp(amount) => Some(Prospect::Xp(amount.into())),
            Effect::Surges(amount) => Some(Prospect::Surges(amount.into())),
            Effect::Torch(amount) => Some(Prospect::Torch(amount.into())),
            Effect::Progress => Some(Prospect::Progress),
            Effect::Dispel => self.environment.map(|_| Prospect::Dispel),
            Effect::Banish
            | Effect::Halt
            | Effect::Activate
            | Effect::Place(_)
            | Effect::Scatter(_)
            | Effect::LoseConsumable => Some(Prospect::Setback),
            Effect::End
            | Effect::Strike
            | Effect::Urge
            | Effect::Give(_)
            | Effect::To(..)
            | Effect::If(..)
            | Effect::Choose(_)
            | Effect::Attack { .. }
            | Effect::Check { .. } => None,
        };
        if let Some(result) = result {
            expect(target, result);
        }
    }
}
