//! The party's knacks, and what they let it see.

use super::foresight::Beyond;
use super::pieces::Cast;
use super::table::View;
use crate::attributes::HeroRecord;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::ids::{ConditionId, EncounterId, HeroId};
use crate::content::knacks::{Knack, Lore};
use crate::grid::Side;

/// A knack, and the hero who has it.
pub(crate) type Adept = (HeroId, Knack);

impl HeroRecord {
    /// Those that the hero's attributes have reached.
    pub fn knacks(&self) -> impl Iterator<Item = Knack> {
        self.edition.knacks().filter(|knack| self.attribute(knack.attribute()) >= knack.threshold())
    }

    fn knack_for(&self, wanted: &dyn Fn(Lore) -> bool) -> Option<Adept> {
        let is_it = |knack: &Knack| knack.row(self.edition).lore.is_some_and(wanted);
        Some((self.id, self.knacks().find(is_it)?))
    }
}

impl View {
    /// The first of the party who has such lore.
    pub(crate) fn adept_where(&self, wanted: &dyn Fn(Lore) -> bool) -> Option<Adept> {
        self.heroes.iter().find_map(|hero| hero.record.knack_for(wanted))
    }

    pub(crate) fn adept(&self, lore: Lore) -> Option<Adept> {
        self.adept_where(&|it| it == lore)
    }

    pub(crate) fn own_lore(&self, figure: Figure, lore: Lore) -> Option<Adept> {
        self.hero_at(figure)?.record.knack_for(&|it| it == lore)
    }

    /// Whoever does without the condition, unless a hero has it.
    pub(crate) fn stand_in_for(&self, condition: ConditionId) -> Option<Adept> {
        let is_held = self.heroes.iter().any(|hero| hero.body.conditions.contains(&condition));
        self.adept(Lore::StandsInFor(condition)).filter(|_| !is_held)
    }

    pub(crate) fn needs_no_key(&self) -> bool {
        self.adept_where(&|lore| matches!(lore, Lore::StandsInFor(_))).is_some()
    }

    /// The knack that gives this check a second die.
    pub(crate) fn second_die_for_check(&self, cast: Cast) -> Option<Adept> {
        let is_a_things = matches!(cast.card, Card::Feature(_));
        let deft = || self.own_lore(cast.target, Lore::Deft).filter(|_| is_a_things);
        self.own_lore(cast.target, Lore::Composed).or_else(deft)
    }

    pub(crate) fn counsellor(&self) -> Option<Adept> {
        self.adept_where(&|lore| matches!(lore, Lore::Counsels(_)))
    }

    /// The XP that cancels an encounter, for this party.
    pub fn cancel_cost(&self) -> i32 {
        match self.counsellor().and_then(|(_, knack)| knack.row(self.edition).lore) {
            Some(Lore::Counsels(less)) => (self.edition.cancel_cost - i32::from(less)).max(1),
            _ => self.edition.cancel_cost,
        }
    }
}

impl View {
    /// The card that Dread or the unknown will bring next, if a knack shows it.
    pub fn next_encounter(&self) -> Option<EncounterId> {
        self.foresight.encounter
    }

    /// What lies behind the exit on this side, if a knack shows it.
    pub fn beyond(&self, side: Side) -> Option<Beyond> {
        self.foresight.beyond[side as usize]
    }
}
