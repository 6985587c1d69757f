//! What the party has done so far, for feats and for the wizard to remark on.

use super::View;
use crate::content::feats::Deed;
use crate::{Card, Event, Figure, HeroId};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Deeds {
    /// Each once, in the order that they first fell.
    pub fell: Vec<HeroId>,
    /// In the order of [`Deed::ALL`].
    pub counts: [u8; Deed::ALL.len()],
}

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

impl Deeds {
    pub fn count(&self, deed: Deed) -> u8 {
        self.counts[deed as usize]
    }

    fn add(&mut self, deed: Deed) {
        self.counts[deed as usize] = self.count(deed).saturating_add(1);
    }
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
            Event::Used { card: Card::Treasure(_), .. } => self.deeds.add(Deed::Consumable),
            Event::HoardOpened => self.deeds.add(Deed::Chest),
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
