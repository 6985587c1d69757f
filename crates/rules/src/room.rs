//! Making room in a full pack. The player chooses what leaves, and no default gives up gear that is held.

use crate::gains::best_taker;
use crate::{Command, HeroId, HeroRecord, PackItem, TreasureId, TreasureKind};

fn is_consumable(card: TreasureId) -> bool {
    card.kind() == TreasureKind::Consumable
}

impl HeroRecord {
    /// Each different card of the pack by the slot of its last copy, from the least missed to the most: spare gear,
    /// consumables, gear in effect, and relics.
    pub fn partings(&self) -> Vec<(u8, PackItem)> {
        let mut items: Vec<(u8, PackItem)> = (0..).zip(self.items()).collect();
        items.retain(|&(slot, item)| {
            !self.pack[usize::from(slot) + 1..].contains(&item.card)
                && !self.edition.is_for_the_belt(item.card)
        });
        items.sort_by_key(|(_, item)| {
            let card = item.card;
            (card.is_relic(), item.in_effect, !item.is_spare(), card.worth(self.edition))
        });
        items
    }

    /// The consumable in the pack that a default may give up for this card: any for gear, and a worse one for another
    /// consumable.
    pub fn expendable_for(&self, card: TreasureId) -> Option<(u8, TreasureId)> {
        let held = self.partings().into_iter().map(|(slot, item)| (slot, item.card));
        let may_go = |old| !is_consumable(card) || self.worse_than(card) == Some(old);
        held.into_iter().find(|&(_, old)| is_consumable(old) && may_go(old))
    }

    /// The default answer in a fight when the pack is full: a consumable, or else to think again.
    pub fn safe_way_to_make_room(&self, card: TreasureId, can_undo: bool) -> Command {
        match self.expendable_for(card) {
            Some((slot, _)) => Command::Discard(slot),
            None if can_undo => Command::Undo,
            None => Command::Discard(self.pack.len() as u8),
        }
    }
}

/// Who can take the card with no gear given up. Gear is kept wherever there is room, even if it helps nobody yet.
pub(crate) fn safe_taker(party: &[&HeroRecord], card: TreasureId) -> Option<HeroId> {
    let party = party.iter().copied();
    let with_room = party.clone().filter(|hero| hero.has_room_for(card));
    let mut with_spare = party.clone().filter(|hero| hero.expendable_for(card).is_some());
    let is_wanted = card.is_relic() || best_taker(party, card).is_some();
    best_taker(with_room.clone(), card)
        .or_else(|| best_taker(with_spare.clone(), card))
        .or_else(|| with_room.min_by_key(|hero| hero.load_beside(card)).map(HeroRecord::id))
        .or_else(|| with_spare.next().filter(|_| is_wanted).map(HeroRecord::id))
}
