//! What an edition has to offer, and at what price.

use super::adventures::Theme;
use super::edition::Edition;
use super::ids::{ConditionId, HeroId, PowerId, TileId, TreasureId};
use super::ruleset::Belt;
use super::treasures::{Source, TreasureKind};

impl Edition {
    /// The powers that the hero has from the start. The first four are readied.
    pub fn powers_of(self, hero: HeroId) -> Vec<PowerId> {
        self.powers_where(hero, false)
    }

    /// All that the hero could learn.
    pub fn talents_of(self, hero: HeroId) -> Vec<PowerId> {
        self.powers_where(hero, true)
    }

    fn powers_where(self, hero: HeroId, talent: bool) -> Vec<PowerId> {
        let own = self.powers.rows().filter(|(_, row)| (row.hero, row.talent) == (hero, talent));
        own.filter(|(_, row)| row.joint.is_none()).map(|(power, _)| power).collect()
    }

    /// Those that can be found, which leaves out any that is retired.
    pub fn relics(self) -> impl Iterator<Item = TreasureId> + Clone {
        let rows = self.rules().treasures.rows();
        rows.filter(|(_, row)| row.source == Source::Relic && row.copies > 0).map(|(card, _)| card)
    }

    /// What may make a monster an elite.
    pub fn elite_traits(self) -> impl Iterator<Item = ConditionId> {
        self.rules().conditions.rows().filter(|(_, row)| row.elite).map(|(id, _)| id)
    }

    /// The set pieces of a dungeon that has this look.
    pub(crate) fn rooms_of(self, theme: Theme) -> impl Iterator<Item = TileId> {
        let rows = self.rules().tiles.rows().filter(move |(_, row)| row.themes.contains(&theme));
        rows.map(|(tile, _)| tile).filter(|tile| tile.is_set_piece())
    }

    /// Whether the tile is laid only in the tutorial.
    pub fn is_taught_in(self, tile: TileId) -> bool {
        let tutorial = &self.rules().tutorial;
        tutorial.tiles.iter().chain(tutorial.adventure.row(self).goal_tiles).any(|&own| own == tile)
            && tile.row(self).themes.is_empty()
    }

    /// What two copies of the card combine into.
    pub fn combined(self, card: TreasureId) -> Option<TreasureId> {
        let mut rows = self.rules().treasures.rows();
        rows.find(|(_, row)| row.source == Source::Pair(card)).map(|(pair, _)| pair)
    }

    /// What a third copy makes of the card's pair.
    pub fn perfected(self, card: TreasureId) -> Option<TreasureId> {
        let mut rows = self.rules().treasures.rows();
        rows.find(|(_, row)| row.source == Source::Triple(card)).map(|(triple, _)| triple)
    }

    /// None if consumables go in the pack.
    pub fn belt(self) -> Option<Belt> {
        self.loot.belt
    }

    /// Whether the card goes on the belt, and not in the pack.
    pub fn is_for_the_belt(self, card: TreasureId) -> bool {
        self.loot.belt.is_some() && card.kind() == TreasureKind::Consumable
    }

    /// In the shop.
    pub fn price(self, card: TreasureId) -> u32 {
        card.row(self).price
    }

    /// What selling the card brings.
    pub fn sale_price(self, card: TreasureId) -> u32 {
        self.price(card) / self.rewards.markup
    }

    /// In mana, before any modifier.
    pub fn cost(self, power: PowerId) -> i32 {
        power.row(self).cost.into()
    }

    /// 1 to 3. Higher tiers are found deeper in.
    pub fn tier(self, card: TreasureId) -> u8 {
        card.row(self).tier
    }
}
