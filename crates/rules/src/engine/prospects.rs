//! Whether effects would do anything to the table as it stands. This decides what is offered, so it is a rule of
//! every edition: a preview never asks it, but plays the effects.

use super::offerer::Offers;
use crate::command::{Command, Figure};
use crate::content::card::Card;
use crate::content::effect::{Effect, Effects, Quirk, Test};
use crate::content::ids::EncounterId;
use crate::grid::Square;
use crate::view::Cast;

impl Offers<'_> {
    /// The effects that a command of the hero phase sets off.
    pub(crate) fn resolution(&self, command: Command) -> Option<(Effects, Cast)> {
        let hero = self.active_figure();
        match command {
            Command::Act(action, target) | Command::Twice(action, target) => {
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
                Effect::By(hero, effects) => self.does_anything(effects, cast.by(hero)),
                Effect::Choose([(_, first), ..]) => self.does_anything(first, cast),
                _ => self.changes_anything(effect, cast),
            };
            if does {
                return true;
            }
        }
        false
    }

    /// For an effect with no branches.
    fn changes_anything(&self, effect: &Effect, cast: Cast) -> bool {
        let Cast { user, target, .. } = cast;
        let can_be_hurt = target != user && self.is_standing(target);
        match *effect {
            Effect::Damage(amount) => can_be_hurt && amount > 0,
            Effect::Maim(_) => can_be_hurt,
            Effect::Heal(amount) => self.healing(cast, amount.into()) > 0,
            Effect::Mend(divisor) => self.healing(cast, self.share_of_health(target, divisor)) > 0,
            Effect::Mana(amount) => self.mana_change(target, amount.into()) != 0,
            Effect::Give(condition) => self.can_gain(target, condition),
            Effect::Cure => self.holds(Test::Afflicted, user, target),
            Effect::Push(squares) => {
                let slide = self.slide(target, user, squares, true);
                !slide.path.is_empty()
                    || slide.blocked_at.is_some() && self.edition.fights.collision > 0
            }
            Effect::Pull(squares) => !self.slide(target, user, squares, false).path.is_empty(),
            Effect::Swap => self.can_be_moved(target),
            Effect::Regress(steps) => self.progress > 0 && steps > 0,
            Effect::Dread(amount) => self.dread_after(amount) != self.dread,
            Effect::Unmark | Effect::Detonate => self.can_lose_mark(target),
            Effect::DrawMark => self.mark_to_draw(target).is_some(),
            Effect::Betray(range) => self.victim_of_betrayal(cast, range).is_some(),
            Effect::Steps(_) => !(self.turn.has_acted && self.is(target, Quirk::Sluggish)),
            Effect::ExtraAction => !(self.turn.has_moved && self.is(target, Quirk::Sluggish)),
            Effect::Treasure => self.can_draw_treasure(),
            Effect::Dispel => self.environment.is_some(),
            Effect::Spawn(_)
            | Effect::Xp(_)
            | Effect::Surges(_)
            | Effect::Torch(_)
            | Effect::Progress
            | Effect::Banish
            | Effect::Halt
            | Effect::Activate
            | Effect::Place(_)
            | Effect::Scatter(_)
            | Effect::LoseConsumable => true,
            Effect::End
            | Effect::Join
            | Effect::Strike
            | Effect::Urge
            | Effect::To(..)
            | Effect::If(..)
            | Effect::By(..)
            | Effect::Choose(_)
            | Effect::Attack { .. }
            | Effect::Check { .. } => false,
        }
    }
}
