//! Buying, selling and combining in the Study.

use super::Campaign;
use crate::command::require;
use crate::{HeroId, Illegal, TreasureId};

impl Campaign {
    pub(super) fn buy(&mut self, card: TreasureId, hero: HeroId) -> Result<(), Illegal> {
        let place = self.stock().iter().position(|&stocked| stocked == card);
        let place = place.ok_or(Illegal("The shop does not have that."))?;
        let change = self.gold().checked_sub(card.price()).ok_or(Illegal("Not enough gold."))?;
        self.pack(card, hero)?;
        self.growth.stock.remove(place);
        self.growth.gold = change;
        Ok(())
    }

    pub(super) fn sell(&mut self, hero: HeroId, slot: u8) -> Result<(), Illegal> {
        let card = self.unpack(hero, slot)?;
        self.growth.earn(card.sale_price());
        Ok(())
    }

    pub(super) fn combine(&mut self, hero: HeroId, card: TreasureId) -> Result<(), Illegal> {
        let record = self.hero(hero);
        let second = record
            .pack
            .iter()
            .rposition(|&held| held == card)
            .filter(|_| record.pairs().contains(&card));
        self.unpack(
            hero,
            second.ok_or(Illegal("That takes two copies of a card that combines."))? as u8,
        )?;
        self.pack(card, hero)
    }

    /// Puts a card in the hero's pack, where it joins any copy that it can.
    pub(crate) fn pack(&mut self, card: TreasureId, hero: HeroId) -> Result<(), Illegal> {
        require(self.hero(hero).has_room_for(card), "That pack is full.")?;
        *self.hero_mut(hero) = self.hero(hero).with(card);
        Ok(())
    }

    pub(super) fn unpack(&mut self, hero: HeroId, slot: u8) -> Result<TreasureId, Illegal> {
        let pack = &mut self.hero_mut(hero).pack;
        require(usize::from(slot) < pack.len(), "There is no such card in the pack.")?;
        Ok(pack.remove(slot.into()))
    }
}
