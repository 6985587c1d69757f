//! Who would gain most from a card, which is who is offered it first.

use crate::content::effect::Passive;
use crate::{HeroId, HeroRecord, TreasureId, TreasureKind};

/// A full pack is only worth repacking for a card that is better by so much.
const WORTH_REPACKING: i32 = 5;
/// What a bent rule is worth is hard to read off its row, and nobody wants one sold for a potion.
const LEAST_FOR_A_RELIC: i32 = 120;

/// A consumable is used and soon replaced, so its slot serves several times in an adventure, where marginal
/// equipment only sits there. This is what that adds for a pack's first, second, third and fourth.
const WORTH_OF_REFILLS: [i32; 4] = [80, 65, 50, 25];

/// What a card would do for a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// It joins a copy in the pack, to make this.
    Combines(TreasureId),
    Helps,
    /// The pack is full, but the card is better than the one in this slot.
    Replaces {
        slot: u8,
    },
    Nothing,
}

impl HeroRecord {
    pub fn gain(&self, card: TreasureId) -> Gain {
        self.weigh(card).0
    }

    /// The card of a full pack that is best sold to make room for this one, if any is worth less.
    pub fn worse_than(&self, card: TreasureId) -> Option<TreasureId> {
        let Gain::Replaces { slot } = self.gain(card) else { return None };
        self.pack.get(usize::from(slot)).copied()
    }

    /// About how much better off the card would leave the hero, in the units of [`TreasureId::worth`].
    pub fn gain_worth(&self, card: TreasureId) -> i32 {
        self.weigh(card).1
    }

    fn weigh(&self, card: TreasureId) -> (Gain, i32) {
        if self.would_overflow(card) {
            return (Gain::Nothing, 0);
        }
        if self.edition.is_for_the_belt(card) {
            // A copy takes no new place, and the emptier the belt the more a card is missed.
            let stacks = self.belt();
            let is_held = stacks.iter().any(|&(held, _)| held == card);
            let ease = if is_held { 12 } else { 10 - stacks.len().min(9) as i32 };
            return (Gain::Helps, card.worth(self.edition).max(0) + ease);
        }
        let before = self.pack_worth();
        let rise = |hero: &Self| hero.with(card).pack_worth() - before;
        let exchange = |slot: usize| {
            let mut lighter = self.clone();
            lighter.pack.remove(slot);
            (Gain::Replaces { slot: slot as u8 }, rise(&lighter) - WORTH_REPACKING)
        };
        // One press must not sell the sword in hand for a potion.
        let may_go = |&slot: &usize| {
            let is_wielded =
                self.pack[slot].kind() == TreasureKind::Weapon && self.is_reckoned(slot);
            !(is_wielded && card.kind() == TreasureKind::Consumable)
        };
        let is_of_use =
            card.kind() == TreasureKind::Consumable || self.with(card).is_reckoned(self.pack.len());
        let best = match self.combination(card) {
            Some((_, into)) => Some((Gain::Combines(into), rise(self))),
            None if self.has_room_for(card) => {
                Some((Gain::Helps, rise(self).max(is_of_use.into())))
            }
            None => self
                .packed_slots()
                .rev()
                .filter(may_go)
                .map(exchange)
                .max_by_key(|&(_, worth)| worth),
        };
        best.filter(|&(_, worth)| worth > 0).unwrap_or((Gain::Nothing, 0))
    }

    /// A card that is outdone is worth nothing, one that overlaps half, and each further copy of a consumable less.
    fn pack_worth(&self) -> i32 {
        let consumables = self.pack.iter().filter(|card| card.kind() == TreasureKind::Consumable);
        let mut total: i32 = WORTH_OF_REFILLS.iter().take(consumables.count()).sum();
        let reckoned = self.reckoned();
        let items = if self.edition.loot.careful_gifts { self.items() } else { Vec::new() };
        let overlaps = |slot: usize| items.get(slot).is_some_and(|item| item.rival.is_some());
        for (slot, &card) in self.pack.iter().enumerate() {
            let worth = card.worth(self.edition);
            let copies =
                self.pack[..slot].iter().filter(|&&earlier| earlier == card).count() as i32;
            total += match card.kind() {
                TreasureKind::Consumable => worth * 4 / (4 + copies),
                _ if !reckoned[slot] => 0,
                _ if card.is_relic() => worth.max(LEAST_FOR_A_RELIC),
                _ if overlaps(slot) => worth / 2,
                _ => worth,
            };
        }
        total
    }

    /// Whether the card in this slot counts towards the pack's worth.
    pub fn is_reckoned(&self, slot: usize) -> bool {
        self.reckoned().get(slot).is_some_and(|&counts| counts)
    }

    fn reckoned(&self) -> Vec<bool> {
        match self.edition.loot.careful_gifts {
            true => self.items().iter().map(|item| item.in_effect).collect(),
            false => (0..self.pack.len()).map(|slot| self.looks_useful(slot)).collect(),
        }
    }

    /// Coarser than [`items`](Self::items), and stays so: it decided what released stories give, and to whom.
    fn looks_useful(&self, slot: usize) -> bool {
        let Some(card) = self.pack.get(slot) else { return false };
        let outdone = |stat, amount: i8, wins_ties: bool| {
            self.pack.iter().enumerate().filter(|&(other, _)| other != slot).any(|(other, rival)| {
                rival.row(self.edition).passives.iter().any(|passive| {
                    matches!(*passive, Passive::Bonus(changed, bonus)
                        if changed == stat && (bonus > amount || bonus == amount && (other < slot || !wins_ties)))
                })
            })
        };
        let counts = |passive: &Passive| match *passive {
            Passive::Bonus(stat, amount) if amount > 0 => !outdone(stat, amount, true),
            Passive::BonusIf(_, stat, amount) => !outdone(stat, amount, false),
            _ => true,
        };
        !self.pack[..slot].contains(card) && card.row(self.edition).passives.iter().any(counts)
    }
}

/// Of heroes who gain alike, the frailest with the emptiest pack has most need.
pub(crate) fn best_claimant<'a>(
    party: impl DoubleEndedIterator<Item = &'a HeroRecord>,
    card: TreasureId,
) -> Option<HeroId> {
    let claim = |hero: &HeroRecord| {
        let (gain, worth) = hero.weigh(card);
        let need = -hero.stats().max_health - 5 * hero.load_beside(card) as i32;
        (gain != Gain::Nothing).then_some((hero.id, 5 * worth + need))
    };
    party.rev().filter_map(claim).max_by_key(|&(_, claim)| claim).map(|(hero, _)| hero)
}

/// The one with the best claim, of those whom the card would really help.
pub(crate) fn best_taker<'a>(
    party: impl DoubleEndedIterator<Item = &'a HeroRecord>,
    card: TreasureId,
) -> Option<HeroId> {
    best_claimant(party.filter(|hero| hero.could_use(card)), card)
}
