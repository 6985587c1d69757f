//! Laying open the secrets that the party's knacks can see.

use super::secrets::Secrets;
use crate::content::features::FeatureLook;
use crate::content::ids::{FeatureId, TileId};
use crate::content::knacks::Lore;
use crate::view::{Beyond, Foresight, Sign, View};

impl Foresight {
    /// It changes only after a card or a tile has been drawn, so it counts no reveal of its own.
    pub(crate) fn of(view: &View, secrets: &Secrets) -> Self {
        let mut seen = Self::default();
        if view.adept(Lore::Foresees).is_some() {
            let deck = &secrets.encounters;
            seen.encounter = deck.draw_pile.first().or(deck.discard_pile.first()).copied();
        }
        for (exit, &tile) in view.exits.iter().zip(&secrets.behind) {
            seen.beyond[exit.side as usize] = match exit.sign {
                Sign::Fight | Sign::HardFight => {
                    view.adept(Lore::ReadsMaps).map(|_| Beyond::Room(tile))
                }
                Sign::Unknown => view.adept(Lore::ReadsSigns).map(|_| unknown(tile, view)),
                _ => continue,
            };
        }
        seen
    }

    /// The lore that has shown something since `before`.
    pub(crate) fn news(self, before: Self) -> Vec<Lore> {
        let ways = self.beyond.into_iter().flatten().filter(|_| self.beyond != before.beyond);
        let mut news: Vec<Lore> = ways.map(Beyond::lore).collect();
        news.dedup();
        news.extend((self.encounter != before.encounter).then_some(Lore::Foresees));
        news
    }
}

impl Beyond {
    fn lore(self) -> Lore {
        if matches!(self, Self::Room(_)) { Lore::ReadsMaps } else { Lore::ReadsSigns }
    }
}

fn unknown(tile: TileId, view: &View) -> Beyond {
    let is_trap = |feature: &FeatureId| feature.latest().look == FeatureLook::Trap;
    match tile.sign(view.edition) {
        Sign::Unknown => tile.features().find(is_trap).map_or(Beyond::Encounter, Beyond::Trap),
        sign => Beyond::Place(sign),
    }
}
