//! What each card in a pack does beside the others. For each figure only the best bonus counts, and the worst drawback.

use crate::content::effect::{Effect, Passive, Stat, Test};
use crate::{HeroRecord, TreasureId, TreasureKind};

/// A card in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackItem {
    pub card: TreasureId,
    /// False for consumables, and for gear whose every benefit the other cards give too.
    pub in_effect: bool,
    /// Another card that this one, or a part of it, does not add to.
    pub rival: Option<TreasureId>,
    /// It has a drawback that no other card has.
    pub hinders: bool,
}

impl PackItem {
    /// Gear that does its holder no good.
    pub fn is_spare(self) -> bool {
        !self.in_effect && self.card.kind() != TreasureKind::Consumable
    }
}

fn bonus_of(passive: &Passive) -> Option<(Option<Test>, Stat, i8)> {
    match *passive {
        Passive::Bonus(stat, amount) => Some((None, stat, amount)),
        Passive::BonusIf(test, stat, amount) => Some((Some(test), stat, amount)),
        _ => None,
    }
}

fn is_drawback(passive: &Passive) -> bool {
    bonus_of(passive).is_some_and(|(_, stat, amount)| (amount < 0) != (stat == Stat::ManaCost))
}

/// Whether `own` would add nothing to `other`, whatever happened.
fn is_covered(own: &Passive, other: &Passive) -> bool {
    match (bonus_of(own), bonus_of(other), own) {
        (Some((when, stat, amount)), Some((other_when, other_stat, most)), _) => {
            (stat, amount < 0) == (other_stat, most < 0)
                && amount.unsigned_abs() <= most.unsigned_abs()
                && (other_when.is_none() || other_when == when)
        }
        (.., Passive::Is(_) | Passive::Once(_)) => own == other,
        (.., Passive::On(_, effects)) => {
            own == other && effects.iter().all(|effect| matches!(effect, Effect::Give(_)))
        }
        _ => false,
    }
}

/// Whether one of two bonuses is wasted whenever both their conditions hold.
fn competes(own: &Passive, other: &Passive) -> bool {
    matches!((own, other), (Passive::BonusIf(_, stat, _), Passive::BonusIf(_, same, _)) if stat == same)
        && !is_drawback(other)
}

impl HeroRecord {
    /// The pack, with what each card is doing.
    pub fn items(&self) -> Vec<PackItem> {
        let in_effect = self.slots_in_effect();
        let item = |(slot, &card): (usize, &TreasureId)| {
            let is_copy = self.pack[..slot].contains(&card);
            let rival = |own, beats| self.rival(&in_effect, slot, own, beats);
            let first = |beats| self.benefits(card).find_map(|own| rival(own, beats));
            let mut drawbacks = card.row(self.edition).passives.iter().filter(|it| is_drawback(it));
            PackItem {
                card,
                in_effect: in_effect[slot],
                rival: if is_copy {
                    Some(card)
                } else {
                    first(is_covered).or_else(|| first(competes))
                },
                hinders: !is_copy && drawbacks.any(|own| rival(own, is_covered).is_none()),
            }
        };
        self.pack.iter().enumerate().map(item).collect()
    }

    /// For each card of the pack, whether it gives a benefit that the others do not.
    pub(crate) fn slots_in_effect(&self) -> Vec<bool> {
        let cards = self.pack.iter().enumerate();
        let mut in_effect: Vec<bool> =
            cards.clone().map(|(slot, card)| !self.pack[..slot].contains(card)).collect();
        // From the end, so that of two equals the first stays in effect.
        for (slot, &card) in cards.rev() {
            let adds = |own| self.rival(&in_effect, slot, own, is_covered).is_none();
            in_effect[slot] = in_effect[slot] && self.benefits(card).any(adds);
        }
        in_effect
    }

    fn benefits(&self, card: TreasureId) -> impl Iterator<Item = &'static Passive> {
        card.row(self.edition).passives.iter().filter(|passive| !is_drawback(passive))
    }

    /// The first card in effect, other than the one in `slot`, with a passive that `beats` this one.
    fn rival(
        &self,
        in_effect: &[bool],
        slot: usize,
        own: &Passive,
        beats: fn(&Passive, &Passive) -> bool,
    ) -> Option<TreasureId> {
        let others = self.pack.iter().enumerate().filter(|&(at, _)| at != slot && in_effect[at]);
        others
            .map(|(_, &card)| card)
            .find(|card| card.row(self.edition).passives.iter().any(|other| beats(own, other)))
    }

    /// The pack as it would be with one more card, which comes last unless it combines.
    pub fn items_with(&self, card: TreasureId) -> Vec<PackItem> {
        self.with(card).items()
    }

    /// Whether this card would do anything for the hero if it were added to the pack.
    pub fn could_use(&self, card: TreasureId) -> bool {
        card.kind() == TreasureKind::Consumable
            || self.combination(card).is_some()
            || self.with(card).slots_in_effect().last() == Some(&true)
    }
}
