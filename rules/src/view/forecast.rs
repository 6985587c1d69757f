//! What a command would do, and how likely each part is.

use super::{Body, Cast, View, summed};
use crate::effect::{Effect, Effects, Quirk, Stat, Test};
use crate::{Attribute, Card, Command, ConditionId, EncounterId, Figure, Square};

/// One thing that may come of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    pub target: Figure,
    pub percent: u8,
    pub result: Prospect,
}

/// Amounts are what would really land: healing stops at full health, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
}

/// Of the twenty faces, how many reach `needed` with this bonus.
fn faces(bonus: i32, needed: i32) -> i32 {
    (21 - needed + bonus).clamp(0, 20)
}

/// Receives each forecast with the effect that it comes from, and the view as that effect will find it.
pub(crate) type Seer<'a> = &'a mut dyn FnMut((&View, &'static Effect, Cast), Forecast);

impl View {
    /// What an `Act`, `Operate` or `Move` would do. Triggers that it may set off are left out.
    pub fn forecast(&self, command: Command) -> Vec<Forecast> {
        self.forecast_of(self.resolution(command))
    }

    /// What an encounter would do to the active hero: by the branch given, or else by its first.
    pub fn forecast_encounter(&self, encounter: EncounterId, choice: Option<u8>) -> Vec<Forecast> {
        self.forecast_of(self.encounter_resolution(encounter, choice))
    }

    fn forecast_of(&self, resolution: Option<(Effects, Cast)>) -> Vec<Forecast> {
        let mut forecasts = Vec::new();
        if let Some((effects, cast)) = resolution {
            self.foresee(effects, cast, 100, &mut |_, forecast| forecasts.push(forecast));
        }
        forecasts
    }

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
        if !figure.is_hero() {
            return 100 * i32::from(self.is_villain(figure));
        }
        5 * faces(summed(|add| self.report_check_bonus(figure, attribute, add)), difficulty.into())
    }

    pub(crate) fn foresee(&self, effects: Effects, cast: Cast, percent: i32, seer: Seer) {
        if percent <= 0 {
            return;
        }
        for (place, effect) in effects.iter().enumerate() {
            let mut branch = |result, odds: i32, after_success: &Self, success, failure| {
                let odds = percent * odds / 100;
                let forecast = Forecast { target: cast.target, percent: odds as u8, result };
                seer((self, effect, cast), forecast);
                after_success.foresee(success, cast, odds, seer);
                self.foresee(failure, cast, percent - odds, seer);
            };
            match *effect {
                Effect::Attack { bonus, damage, hit, miss } if self.is_standing(cast.target) => {
                    let damage = self.hit_damage(cast, damage, 1);
                    // A hit's riders find the target already hurt.
                    let wound = |body: &mut Body| body.health = (body.health - damage).max(0);
                    let hurt = (!hit.is_empty()).then(|| self.supposing(cast.target, wound));
                    let odds = self.hit_percent(cast, bonus);
                    branch(Prospect::Hit(damage), odds, hurt.as_ref().unwrap_or(self), hit, miss);
                }
                Effect::Check { attribute, difficulty, pass, fail }
                    if self.is_standing(cast.target) =>
                {
                    let odds = self.pass_percent(cast.target, attribute, difficulty);
                    branch(Prospect::Pass(attribute), odds, self, pass, fail);
                }
                Effect::Join => {
                    let Some(square) = self.landing(cast.user, cast.target) else {
                        // A target that is hemmed in cannot be reached, so nothing follows.
                        if self.holds(Test::Distant, cast.user, cast.target) {
                            return;
                        }
                        continue;
                    };
                    let result = Prospect::MoveTo(square);
                    let forecast = Forecast { target: cast.user, percent: percent as u8, result };
                    seer((self, effect, cast), forecast);
                    let landed = self.supposing(cast.user, |body| body.square = square);
                    return landed.foresee(&effects[place + 1..], cast, percent, seer);
                }
                Effect::To(who, effects) => self
                    .select(who, cast)
                    .into_iter()
                    .for_each(|target| self.foresee(effects, cast.on(target), percent, seer)),
                Effect::If(test, effects) if self.holds(test, cast.user, cast.target) => {
                    self.foresee(effects, cast, percent, seer)
                }
                Effect::Choose([(_, first), ..]) => self.foresee(first, cast, percent, seer),
                _ => self.prospects(effect, cast, &mut |target, result| {
                    seer((self, effect, cast), Forecast { target, percent: percent as u8, result })
                }),
            }
        }
    }

    pub(crate) fn supposing(&self, figure: Figure, change: impl FnOnce(&mut Body)) -> Self {
        let mut view = self.clone();
        if let Some(body) = view.body_mut(figure) {
            change(body);
        }
        view
    }

    /// What an effect with no branches would change.
    fn prospects(&self, effect: &Effect, cast: Cast, expect: &mut dyn FnMut(Figure, Prospect)) {
        let Cast { user, target, .. } = cast;
        let some = |amount: i32, result: fn(i32) -> Prospect| (amount != 0).then(|| result(amount));
        let standing = i32::from(self.is_standing(target));
        let slide = |squares, away| {
            self.slide(target, user, squares, away).last().copied().map(Prospect::MoveTo)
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
            Effect::Give(condition) => {
                self.can_gain(target, condition).then_some(Prospect::Gain(condition))
            }
            Effect::Cure => {
                let conditions = self.body(target).map_or(&[][..], |body| &body.conditions);
                return conditions
                    .iter()
                    .filter(|condition| condition.is_harmful())
                    .for_each(|&condition| expect(target, Prospect::Lose(condition)));
            }
            Effect::Push(squares) => slide(squares, true),
            Effect::Pull(squares) => slide(squares, false),
            Effect::Swap => self.square_of(user).map(Prospect::MoveTo),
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
            | Effect::LoseConsumable => Some(Prospect::Setback),
            Effect::End
            | Effect::Join
            | Effect::To(..)
            | Effect::If(..)
            | Effect::Choose(_)
            | Effect::Attack { .. }
            | Effect::Check { .. } => None,
        };
        result.into_iter().for_each(|result| expect(target, result));
    }
}
