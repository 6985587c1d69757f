//! The treasure deck, and what a pack's cards are worth together.

use crate::deck::Deck;
use crate::dice::Dice;
use crate::effect::Passive;
use crate::{Edition, HeroRecord, TreasureId, TreasureKind};

/// Cards that one hero can carry.
pub const PACK_SIZE: usize = 8;

pub(crate) type TreasureDeck = Deck<TreasureId>;

/// Cards up to the tier, less the equipment that has been outgrown.
pub(crate) fn treasure_cards(edition: Edition, tier: u8) -> Vec<TreasureId> {
    let mut cards = Vec::new();
    for &card in edition.treasures {
        let row = card.row(edition);
        if row.tier <= tier && (card.kind() == TreasureKind::Consumable || row.tier + 1 >= tier) {
            cards.extend(std::iter::repeat_n(card, row.copies.into()));
        }
    }
    cards
}

pub(crate) fn draw_treasure(deck: &mut TreasureDeck, dice: &mut Dice) -> Option<TreasureId> {
    deck.draw(dice)
}

/// A card in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackItem {
    pub card: TreasureId,
    /// False for consumables, second copies, and items that another outdoes.
    pub in_effect: bool,
}

impl HeroRecord {
    /// The pack, with the cards that are doing something marked.
    pub fn items(&self) -> Vec<PackItem> {
        let item = |(slot, &card): (usize, &TreasureId)| PackItem {
            card,
            in_effect: self.is_in_effect(slot, card),
        };
        self.pack.iter().enumerate().map(item).collect()
    }

    /// The pack as it would be with one more card, which comes last.
    pub fn items_with(&self, card: TreasureId) -> Vec<PackItem> {
        let mut richer = self.clone();
        richer.pack.push(card);
        richer.items()
    }

    /// Whether this card would do anything for the hero if it were added to the pack.
    pub fn could_use(&self, card: TreasureId) -> bool {
        card.kind() == TreasureKind::Consumable || self.is_in_effect(self.pack.len(), card)
    }

    fn is_in_effect(&self, slot: usize, card: TreasureId) -> bool {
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
        !self.pack.iter().take(slot).any(|&earlier| earlier == card)
            && card.row(self.edition).passives.iter().any(counts)
    }
}
