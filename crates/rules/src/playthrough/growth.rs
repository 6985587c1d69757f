//! What waits for the party in the Study: gold, picks, the shop's stock and relics. All of it is dealt when it is
//! earned, and saved, so that a reload changes nothing.

use crate::content::ids::FeatId;
use crate::dice::Dice;
use crate::limits::MAX_GOLD;
use crate::treasure::{HOARD_SIZE, treasure_cards, unclaimed_relics};
use crate::{Edition, HeroId, HeroRecord, Pool, PowerId, TreasureId, TreasureKind};
use std::collections::BTreeMap;

/// Talents to choose from at each pick.
pub(crate) const TALENTS_OFFERED: usize = 3;
const CONSUMABLES_STOCKED: usize = 2;
const EQUIPMENT_STOCKED: usize = 2;
/// The rest is one relic.
pub(crate) const STOCK_SIZE: usize = CONSUMABLES_STOCKED + EQUIPMENT_STOCKED + 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Growth {
    /// Apart from the campaign's, so that shopping changes no dungeon.
    pub dice: Dice,
    pub gold: u32,
    /// For each of the campaign's heroes.
    pub talents: BTreeMap<HeroId, Waiting<PowerId>>,
    pub relics: Waiting<TreasureId>,
    pub stock: Vec<TreasureId>,
    /// From a story, while no pack has room for it.
    pub gift: Option<TreasureId>,
    pub feats: Vec<FeatId>,
    /// An Expedition's, which is stored with its terms.
    pub pool: Pool,
}

/// Choices that are owed, and the cards of the next one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Waiting<T> {
    pub picks: u16,
    pub offer: Vec<T>,
}

impl<T> Default for Waiting<T> {
    fn default() -> Self {
        Self { picks: 0, offer: Vec::new() }
    }
}

impl<T> Waiting<T> {
    pub fn spend(&mut self) {
        self.picks = self.picks.saturating_sub(1);
        self.offer.clear();
    }

    /// Deals the next choice from these cards, if one is owed and none is on the table.
    fn deal(&mut self, cards: Vec<T>, count: usize, dice: &mut Dice) {
        if self.picks > 0 && self.offer.is_empty() {
            self.offer = some_of(cards, count, dice);
        }
    }
}

fn some_of<T>(mut cards: Vec<T>, count: usize, dice: &mut Dice) -> Vec<T> {
    dice.shuffle(&mut cards);
    cards.truncate(count);
    cards
}

impl Growth {
    pub fn new(edition: Edition, campaign_seed: u64) -> Self {
        Self {
            dice: Dice::new(!campaign_seed),
            gold: 0,
            talents: edition.heroes().map(|hero| (hero, Waiting::default())).collect(),
            relics: Waiting::default(),
            stock: Vec::new(),
            gift: None,
            feats: Vec::new(),
            pool: Pool::default(),
        }
    }

    pub fn earn(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold).min(MAX_GOLD);
    }

    pub fn grant_picks(&mut self, edition: Edition, hero: &HeroRecord, picks: u16) {
        let waiting = self.talents.entry(hero.id).or_default();
        waiting.picks = waiting.picks.saturating_add(picks);
        let mut unknown = edition.talents_of(hero.id);
        unknown.retain(|talent| !hero.talents.contains(talent));
        waiting.deal(unknown, TALENTS_OFFERED, &mut self.dice);
    }

    /// Owes the party so many more relics. Once it has them all, it is owed none.
    pub fn offer_relics(&mut self, edition: Edition, heroes: &[HeroRecord], picks: u16) {
        self.relics.picks = self.relics.picks.saturating_add(picks);
        let relics = self.spare_relics(edition, heroes);
        self.relics.deal(relics, HOARD_SIZE, &mut self.dice);
        if self.relics.offer.is_empty() {
            self.relics.picks = 0;
        }
    }

    /// Fills the shop for a party that is bound for a dungeon of this tier.
    pub fn restock(&mut self, edition: Edition, heroes: &[HeroRecord], tier: u8) {
        self.stock.clear();
        let mut cards = treasure_cards(edition, tier);
        cards.dedup();
        let (consumables, equipment) =
            cards.into_iter().partition(|card| card.kind() == TreasureKind::Consumable);
        let relics = self.spare_relics(edition, heroes);
        for (cards, count) in
            [(consumables, CONSUMABLES_STOCKED), (equipment, EQUIPMENT_STOCKED), (relics, 1)]
        {
            self.stock.extend(some_of(cards, count, &mut self.dice));
        }
    }

    fn spare_relics(&self, edition: Edition, heroes: &[HeroRecord]) -> Vec<TreasureId> {
        let mut relics = unclaimed_relics(edition, self.pool, heroes.iter());
        relics.retain(|relic| !self.stock.contains(relic) && !self.relics.offer.contains(relic));
        relics
    }
}
