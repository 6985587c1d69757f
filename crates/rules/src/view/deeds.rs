//! What the party has done so far, for feats and for the wizard to remark on.

use super::table::View;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::feats::Deed;
use crate::event::Event;

impl Deed {
    pub const ALL: [Self; 7] = [
        Self::Slam,
        Self::FriendlyFire,
        Self::Caught,
        Self::PartingBlow,
        Self::Smash,
        Self::Consumable,
        Self::Chest,
    ];
}

impl View {
    pub(crate) fn note_deeds(&mut self, event: &Event) {
        match *event {
            _ if !self.edition.loot.feats => {}
            Event::Defeated { figure: Figure::Hero(hero) } if !self.deeds.fell.contains(&hero) => {
                self.deeds.fell.push(hero)
            }
            Event::Collided { figure: Figure::Monster(_), .. } => self.deeds.add(Deed::Slam),
            Event::PartingBlow { .. } => self.deeds.add(Deed::PartingBlow),
            Event::ThingSmashed { .. } => self.deeds.add(Deed::Smash),
            Event::Used { card: Card::Treasure(card), .. }
                if !(card.is_relic() && self.edition.loot.relics_spare_feats) =>
            {
                self.deeds.add(Deed::Consumable)
            }
            Event::HoardOpened if !self.turn.has_slain_elite => self.deeds.add(Deed::Chest),
            Event::MarkLanded { figure: maker, ref squares, .. } => {
                let caught = self.figures().filter(|&(figure, body)| {
                    figure != maker && body.health > 0 && squares.contains(&body.square)
                });
                for figure in caught.map(|(figure, _)| figure).collect::<Vec<_>>() {
                    self.deeds.add(if figure.is_hero() {
                        Deed::Caught
                    } else {
                        Deed::FriendlyFire
                    });
                }
            }
            _ => {}
        }
    }
}
