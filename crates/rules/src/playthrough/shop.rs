//! Buying, selling, passing and combining between fights.

use super::state::Playthrough;
use crate::{HeroId, Refusal, Shelf, TreasureId};

impl Playthrough {
    /// What can be had there now.
    pub fn shelf(&self, shelf: Shelf) -> &[TreasureId] {
        match shelf {
            Shelf::Shop => self.stock(),
            Shelf::Relics => self.relic_offer(),
            Shelf::Gift => self.growth.gift.as_slice(),
        }
    }

    pub(super) fn take(
        &mut self,
        from: Shelf,
        card: TreasureId,
        hero: HeroId,
        sell: Option<TreasureId>,
    ) -> Result<(), Refusal> {
        let (absent, price) = match from {
            Shelf::Shop => (Refusal::NotInStock, self.edition().price(card)),
            Shelf::Relics => (Refusal::RelicNotOffered, 0),
            Shelf::Gift => (Refusal::NoGift, 0),
        };
        absent.unless(self.shelf(from).contains(&card))?;
        let proceeds = sell.map_or(0, |sold| self.edition().sale_price(sold));
        Refusal::NotEnoughGold.unless(self.gold() + proceeds >= price)?;
        Refusal::BeltFull.unless(!self.hero(hero).would_overflow(card))?;
        if let Some(sold) = sell {
            Refusal::PackHasRoom.unless(!self.hero(hero).has_room_for(card))?;
            Refusal::PackFull.unless(!self.edition().is_for_the_belt(sold))?;
            self.unpack(hero, sold)?;
        }
        self.pack(card, hero)?;
        let purse = std::mem::take(&mut self.growth.gold);
        self.growth.earn(purse + proceeds - price);
        match from {
            Shelf::Shop => self.growth.stock.retain(|&stocked| stocked != card),
            Shelf::Relics => {
                self.growth.relics.spend();
                self.growth.offer_relics(self.edition(), &self.heroes, 0);
            }
            Shelf::Gift => self.growth.gift = None,
        }
        Ok(())
    }

    pub(super) fn sell(&mut self, hero: HeroId, card: TreasureId) -> Result<(), Refusal> {
        self.unpack(hero, card)?;
        self.growth.earn(self.edition().sale_price(card));
        Ok(())
    }

    /// Returns whether one was waiting.
    pub(crate) fn sell_gift(&mut self) -> bool {
        self.growth
            .gift
            .take()
            .map(|gift| self.growth.earn(self.edition().sale_price(gift)))
            .is_some()
    }

    /// A card that is passed joins no copy until it is combined.
    pub(super) fn pass(
        &mut self,
        from: HeroId,
        card: TreasureId,
        to: HeroId,
    ) -> Result<(), Refusal> {
        Refusal::SameHero.unless(from != to)?;
        Refusal::BeltFull.unless(!self.hero(to).would_overflow(card))?;
        Refusal::PackFull.unless(self.hero(to).has_place_for(card))?;
        self.unpack(from, card)?;
        self.hero_mut(to).pack.push(card);
        Ok(())
    }

    pub(super) fn combine(&mut self, hero: HeroId, card: TreasureId) -> Result<(), Refusal> {
        Refusal::NoPair.unless(self.hero(hero).pairs().contains(&card))?;
        self.unpack(hero, card)?;
        self.pack(card, hero)
    }

    /// Puts a card in the hero's pack, where it joins any copy that it can.
    pub(crate) fn pack(&mut self, card: TreasureId, hero: HeroId) -> Result<(), Refusal> {
        Refusal::PackFull.unless(self.hero(hero).has_room_for(card))?;
        *self.hero_mut(hero) = self.hero(hero).with(card);
        Ok(())
    }

    fn unpack(&mut self, hero: HeroId, card: TreasureId) -> Result<(), Refusal> {
        *self.hero_mut(hero) = self.hero(hero).less(card).ok_or(Refusal::NotInPack)?;
        Ok(())
    }
}
