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
        let passives = |card: TreasureId| card.row(self.edition).passives.iter();
        let benefits = |card| passives(card).filter(|passive| !is_drawback(passive));
        let rival =
            |items: &[PackItem], slot: usize, own, beats: fn(&Passive, &Passive) -> bool| {
                let others =
                    items.iter().enumerate().filter(|&(at, it)| at != slot && it.in_effect);
                others.map(|(_, it)| it.card).find(|&card| passives(card).any(|it| beats(own, it)))
            };
        let item = |(slot, &card): (usize, &TreasureId)| {
            let in_effect = !self.pack[..slot].contains(&card);
            PackItem { card, in_effect, rival: (!in_effect).then_some(card), hinders: false }
        };
        let mut items: Vec<PackItem> = self.pack.iter().enumerate().map(item).collect();
        // From the end, so that of two equals the first stays in effect.
        for (slot, &card) in self.pack.iter().enumerate().rev() {
            let adds = benefits(card).any(|own| rival(&items, slot, own, is_covered).is_none());
            items[slot].in_effect &= adds;
        }
        for (slot, &card) in self.pack.iter().enumerate() {
            let first = |beats| benefits(card).find_map(|own| rival(&items, slot, own, beats));
            let found = items[slot].rival.or_else(|| first(is_covered)).or_else(|| first(competes));
            let hinders = !self.pack[..slot].contains(&card)
                && passives(card)
                    .any(|own| is_drawback(own) && rival(&items, slot, own, is_covered).is_none());
            (items[slot].rival, items[slot].hinders) = (found, hinders);
        }
        items
    }

    /// The pack as it would be with one more card, which comes last unless it combines.
    pub fn items_with(&self, card: TreasureId) -> Vec<PackItem> {
        self.with(card).items()
    }

    /// Whether this card would do anything for the hero if it were added to the pack.
    pub fn could_use(&self, card: TreasureId) -> bool {
        card.kind() == TreasureKind::Consumable
            || self.combination(card).is_some()
            || self.items_with(card).last().is_some_and(|item| item.in_effect)
    }
}
