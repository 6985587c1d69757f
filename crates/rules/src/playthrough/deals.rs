//! A card that can be had between fights: who would get it, and what that would take.

use super::state::Playthrough;
use crate::gains::best_taker;
use crate::room::safe_taker;
use crate::{HeroId, HeroRecord, Refusal, Shelf, StudyCommand, TreasureId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub from: Shelf,
    pub card: TreasureId,
    pub hero: HeroId,
    /// The player has to choose a card of the hero's to sell.
    pub needs_room: bool,
    /// Why it cannot be had, whatever is sold for it.
    pub refusal: Option<Refusal>,
}

impl Deal {
    pub fn command(self, sell: Option<TreasureId>) -> StudyCommand {
        StudyCommand::Take { from: self.from, card: self.card, hero: self.hero, sell }
    }
}

impl Playthrough {
    /// One for each card on the shelf. With no hero `wanted`, it is for whoever gains most, of those with room if it
    /// helps any of them.
    pub fn deals(&self, from: Shelf, wanted: Option<HeroId>) -> Vec<Deal> {
        let party: Vec<&HeroRecord> = self.party.iter().map(|&hero| self.hero(hero)).collect();
        let deal = |&card: &TreasureId| {
            let with_room = party.iter().copied().filter(|hero| hero.has_room_for(card));
            let hero = wanted
                .or_else(|| safe_taker(&party, card).filter(|_| from == Shelf::Gift))
                .or_else(|| best_taker(with_room, card))
                .or_else(|| self.best_taker(card))
                .or_else(|| {
                    party.iter().min_by_key(|hero| hero.load_beside(card)).map(|hero| hero.id)
                })?;
            let record = self.hero(hero);
            let needs_room = !record.has_room_for(card) && !record.would_overflow(card);
            let deal = Deal { from, card, hero, needs_room, refusal: None };
            let packed = record.packed_slots().map(|slot| record.pack[slot]);
            let dearest = packed.max_by_key(|&held| self.edition().sale_price(held));
            Some(Deal {
                refusal: self.refusal(deal.command(dearest.filter(|_| needs_room))),
                ..deal
            })
        };
        self.shelf(from).iter().filter_map(deal).collect()
    }
}

impl Playthrough {
    /// The member of the party who would gain most from the card, or none if it would help nobody.
    pub fn best_taker(&self, card: TreasureId) -> Option<HeroId> {
        crate::gains::best_taker(self.party.iter().map(|&hero| self.hero(hero)), card)
    }
}
