//! What a camp, a story or a boon does to the party, in words.

use super::words::{counted, signed};
use crate::content::expedition::Fortune;
use crate::content::ids::{HeroId, TreasureId};

impl Fortune {
    /// `found` is what [`Equipment`](Self::Equipment) turned out to be, once that is known.
    pub fn text(self, hero: HeroId, found: Option<TreasureId>) -> String {
        let hero = hero.name();
        match self {
            Self::Gold(gold) => format!("{} gold", signed(gold)),
            Self::Surges(surges @ (-1 | 1)) => format!("{} surge", signed(surges)),
            Self::Surges(surges) => format!("{} surges", signed(surges)),
            Self::Wound(damage) => format!("{hero} takes {damage} damage"),
            Self::WoundAll(damage) => format!("Every hero takes {damage} damage"),
            Self::HealAll(health) => format!("Every hero heals {health}"),
            Self::Rest => "All health and mana return".into(),
            Self::Refresh => "All mana returns".into(),
            Self::Drain(mana) => format!("Every hero loses {mana} mana"),
            Self::Points(points) => format!("{} for {hero}", counted(points, "attribute point")),
            Self::PointsAll(points) => {
                format!("{} for every hero", counted(points, "attribute point"))
            }
            Self::Talent => format!("A talent for {hero}"),
            Self::TalentAll => "A talent for every hero".into(),
            Self::Relic => "A choice of relics".into(),
            Self::Card(card) => card.name().into(),
            Self::Equipment => found.map_or("A piece of equipment", TreasureId::name).into(),
            Self::Omen(condition) => {
                format!("Every hero starts the next fight {}", condition.name())
            }
        }
    }
}
