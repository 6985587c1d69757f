//! The treasure deck, prices, and how cards join in a pack.

use crate::content::treasures::Source;
use crate::deck::Deck;
use crate::dice::Dice;
use crate::{Card, Edition, HeroRecord, Pool, TreasureId, TreasureKind};

/// Cards that a chest, a vault or a villain offers.
pub(crate) const HOARD_SIZE: usize = 3;

pub(crate) type TreasureDeck = Deck<TreasureId>;

/// Cards up to the tier, less the equipment that has been outgrown.
pub(crate) fn treasure_cards(edition: Edition, tier: u8) -> Vec<TreasureId> {
    let mut cards = Vec::new();
    for (card, row) in edition.treasures.rows().filter(|(_, row)| row.source == Source::Deck) {
        if row.tier <= tier && (card.kind() == TreasureKind::Consumable || row.tier + 1 >= tier) {
            cards.extend(std::iter::repeat_n(card, row.copies.into()));
        }
    }
    cards
}

pub(crate) fn draw_treasure(deck: &mut TreasureDeck, dice: &mut Dice) -> Option<TreasureId> {
    deck.draw(dice)
}

/// The relics of the pool that none of these heroes carries.
pub(crate) fn unclaimed_relics<'a>(
    edition: Edition,
    pool: Pool,
    heroes: impl Iterator<Item = &'a HeroRecord> + Clone,
) -> Vec<TreasureId> {
    let is_carried = |card: &TreasureId| heroes.clone().any(|hero| hero.pack.contains(card));
    edition
        .relics()
        .filter(|card| !is_carried(card) && pool.has(Card::Treasure(*card), edition))
        .collect()
}

impl TreasureId {
    /// The cards of the deck that it is made of.
    pub(crate) fn parts(self) -> Vec<Self> {
        match self.latest().source {
            Source::Deck => vec![self],
            Source::Pair(part) => vec![part; 2],
            Source::Triple(part) => vec![part; 3],
            Source::Relic => Vec::new(),
        }
    }
}

impl HeroRecord {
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

    /// The slot of the pair or the copy that this card would join, and what they would make.
    pub(crate) fn combination(&self, card: TreasureId) -> Option<(usize, TreasureId)> {
        if !self.edition.loot.combining || card.kind() == TreasureKind::Consumable {
            return None;
        }
        let slot_of = |wanted| self.pack.iter().position(|&held| held == wanted);
        let pair = self.edition.combined(card)?;
        let triple = slot_of(pair).and_then(|slot| Some((slot, self.edition.perfected(card)?)));
        triple.or_else(|| Some((slot_of(card)?, pair)))
    }

    /// Whether the card can be taken with nothing given up.
    pub fn has_room_for(&self, card: TreasureId) -> bool {
        self.has_place_for(card) || self.combination(card).is_some()
    }

    /// What a card of the pack would make by joining another that is there.
    pub fn joined(&self, card: TreasureId) -> Option<TreasureId> {
        self.less(card)?.combination(card).map(|(_, into)| into)
    }

    /// The cards of the pack that would join another there, each once.
    pub fn pairs(&self) -> Vec<TreasureId> {
        let is_first = |&(slot, card): &(usize, &TreasureId)| !self.pack[..slot].contains(card);
        let cards = self.pack.iter().enumerate().filter(is_first).map(|(_, &card)| card);
        cards.filter(|&card| self.joined(card).is_some()).collect()
    }
}
