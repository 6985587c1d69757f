//! A hero's inventory is one list. In an edition with a belt its consumables hang there, and the rest is the pack.

use crate::{HeroRecord, TreasureId};

impl HeroRecord {
    /// Each different card on the belt and its copies, oldest first.
    pub fn belt(&self) -> Vec<(TreasureId, usize)> {
        let mut stacks: Vec<(TreasureId, usize)> = Vec::new();
        for &card in self.pack.iter().filter(|&&card| self.edition.is_for_the_belt(card)) {
            match stacks.iter_mut().find(|(held, _)| *held == card) {
                Some((_, copies)) => *copies += 1,
                None => stacks.push((card, 1)),
            }
        }
        stacks
    }

    /// The slots of the inventory that take a place in the pack.
    pub fn packed_slots(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.pack.len()).filter(|&slot| !self.edition.is_for_the_belt(self.pack[slot]))
    }

    /// The places that are taken where this card would go.
    pub(crate) fn load_beside(&self, card: TreasureId) -> usize {
        match self.edition.is_for_the_belt(card) {
            true => self.belt().len(),
            false => self.packed_slots().count(),
        }
    }

    /// Whether the card would find a place without joining another.
    pub(crate) fn has_place_for(&self, card: TreasureId) -> bool {
        let Some(belt) = self.edition.belt().filter(|_| self.edition.is_for_the_belt(card)) else {
            return self.packed_slots().count() < self.edition.pack_size;
        };
        let stacks = self.belt();
        match stacks.iter().find(|&&(held, _)| held == card) {
            Some(&(_, copies)) => copies < belt.stack,
            None => stacks.len() < belt.places,
        }
    }

    /// Whether the belt cannot take the card, so that gold is paid for it.
    pub fn would_overflow(&self, card: TreasureId) -> bool {
        self.edition.is_for_the_belt(card) && !self.has_place_for(card)
    }

    /// A belt may hold all that a pack of an earlier edition did, though nothing can be added past its own limits.
    pub(crate) fn is_belt_sound(&self) -> bool {
        let (stacks, pack) = (self.belt(), self.edition.pack_size);
        self.edition.belt().is_none_or(|belt| {
            stacks.len() <= belt.places.max(pack)
                && stacks.iter().all(|&(_, copies)| copies <= belt.stack.max(pack))
        })
    }
}
