//! The treasure deck, and what a pack's cards are worth together.

use crate::content::treasures::Source;
use crate::deck::Deck;
use crate::dice::Dice;
use crate::effect::Passive;
use crate::{Edition, HeroRecord, TreasureId, TreasureKind};

/// Cards that one hero can carry.
pub const PACK_SIZE: usize = 8;

/// Cards that a chest, a vault or a villain offers.
pub(crate) const HOARD_SIZE: usize = 3;

const RELIC_PRICE: u32 = 300;
/// A card sells for its price divided by this.
const MARKUP: u32 = 5;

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

/// The relics that none of these heroes carries.
pub(crate) fn unclaimed_relics<'a>(
    heroes: impl Iterator<Item = &'a HeroRecord> + Clone,
) -> Vec<TreasureId> {
    let is_carried = |card: &TreasureId| heroes.clone().any(|hero| hero.pack.contains(card));
    TreasureId::all().filter(|card| card.is_relic() && !is_carried(card)).collect()
}

impl TreasureId {
    /// In the shop.
    pub fn price(self) -> u32 {
        let tier = u32::from(self.tier());
        match self.latest().source {
            Source::Relic => RELIC_PRICE,
            Source::Pair(part) => 2 * part.price(),
            Source::Deck if self.kind() == TreasureKind::Consumable => 10 + 20 * tier,
            Source::Deck => 10 + 50 * tier,
        }
    }

    /// What selling it brings.
    pub fn sale_price(self) -> u32 {
        self.price() / MARKUP
    }

    /// The cards of the deck that it is made of.
    pub(crate) fn parts(self) -> Vec<Self> {
        match self.latest().source {
            Source::Deck => vec![self],
            Source::Pair(part) => vec![part; 2],
            Source::Relic => Vec::new(),
        }
    }
}

/// A card in a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackItem {
    pub card: TreasureId,
    /// False for consumables, second copies, and items that another outdoes.
    pub in_effect: bool,
}

impl PackItem {
    /// Gear that does nothing for its holder.
    pub fn is_spare(self) -> bool {
        !self.in_effect && self.card.kind() != TreasureKind::Consumable
    }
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

    /// The pack as it would be with one more card, which comes last unless it combines.
    pub fn items_with(&self, card: TreasureId) -> Vec<PackItem> {
        self.with(card).items()
    }

    /// The hero with one more card, whether or not there is room.
    pub(crate) fn with(&self, card: TreasureId) -> Self {
        let mut richer = self.clone();
        match self.combination(card) {
            Some((slot, into)) => richer.pack[slot] = into,
            None => richer.pack.push(card),
        }
        richer
    }

    /// The hero without their last copy of a card, if they hold one.
    pub(crate) fn less(&self, card: TreasureId) -> Option<Self> {
        let mut lighter = self.clone();
        lighter.pack.remove(self.pack.iter().rposition(|&held| held == card)?);
        Some(lighter)
    }

    /// The slot of the copy that this card would join, and what they would make.
    pub(crate) fn combination(&self, card: TreasureId) -> Option<(usize, TreasureId)> {
        let slot = self
            .pack
            .iter()
            .position(|&held| held == card)
            .filter(|_| self.edition.loot.combining)?;
        Some((slot, card.combined()?))
    }

    /// Whether the card can be taken with nothing given up.
    pub fn has_room_for(&self, card: TreasureId) -> bool {
        self.pack.len() < PACK_SIZE || self.combination(card).is_some()
    }

    /// The cards that the pack holds twice and that would combine, each once.
    pub fn pairs(&self) -> Vec<TreasureId> {
        let is_second = |&(slot, card): &(usize, &TreasureId)| {
            self.pack[..slot].iter().filter(|&earlier| earlier == card).count() == 1
        };
        let seconds = self.pack.iter().enumerate().filter(is_second).map(|(_, &card)| card);
        seconds.filter(|&card| self.combination(card).is_some()).collect()
    }

    /// Whether this card would do anything for the hero if it were added to the pack.
    pub fn could_use(&self, card: TreasureId) -> bool {
        card.kind() == TreasureKind::Consumable
            || self.combination(card).is_some()
            || self.is_in_effect(self.pack.len(), card)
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
