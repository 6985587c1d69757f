//! The treasure deck of one adventure: consumables for its theme, and gear that its party would gain by.

use crate::content::treasures::Source;
use crate::dice::Dice;
use crate::treasure::treasure_cards;
use crate::{Edition, HeroRecord, Setup, Theme, TreasureId, TreasureKind};

/// Gear that only a full pack would gain by, and so only after a sale.
const MOST_EXCHANGES: usize = 2;

/// Not yet shuffled.
pub(crate) fn treasure_deck(setup: &Setup, dice: &mut Dice) -> Vec<TreasureId> {
    let edition = setup.edition();
    let tier = setup.quest.tier(edition);
    let Some(one_in) = edition.loot.gear_one_in else { return treasure_cards(edition, tier) };
    let mut cards = consumables(edition, tier, setup.quest.adventure().theme());
    let most = cards.len() / usize::from(one_in - 1).max(1);
    cards.extend(gear(edition, tier, setup.party.clone(), dice).into_iter().take(most));
    cards
}

/// One that has been outgrown is a copy short, unless it answers this dungeon's problems.
fn consumables(edition: Edition, tier: u8, theme: Theme) -> Vec<TreasureId> {
    let mut cards = Vec::new();
    for (card, row) in edition.treasures.rows() {
        let belongs = row.themes.is_empty() || row.themes.contains(&theme);
        if row.kind == TreasureKind::Consumable && row.tier <= tier && belongs {
            let is_outgrown = row.tier + 1 < tier && row.themes.is_empty() && row.copies > 1;
            cards
                .extend(std::iter::repeat_n(card, usize::from(row.copies - u8::from(is_outgrown))));
        }
    }
    cards
}

/// Each card is given in thought to a hero who would gain by it, so the party could keep them all.
fn gear(
    edition: Edition,
    tier: u8,
    mut party: Vec<HeroRecord>,
    dice: &mut Dice,
) -> Vec<TreasureId> {
    let mut stock = Vec::new();
    for (card, row) in edition.treasures.rows() {
        if row.source == Source::Deck && row.kind != TreasureKind::Consumable && row.tier <= tier {
            // A card that can join has a copy to join.
            let least = u8::from(row.copies > 0 && edition.combined(card).is_some()) * 2;
            stock.extend(std::iter::repeat_n(card, row.copies.max(least).into()));
        }
    }
    dice.shuffle(&mut stock);
    let (mut dealt, mut exchanges) = (Vec::new(), Vec::new());
    for card in stock {
        let is_outgrown = edition.tier(card) + 1 < tier;
        let joins = |hero: &HeroRecord| hero.combination(card).is_some() && hero.gains_by(card);
        let fits =
            |hero: &HeroRecord| !is_outgrown && hero.has_room_for(card) && hero.gains_by(card);
        match party.iter().position(joins).or_else(|| party.iter().position(fits)) {
            Some(seat) => {
                party[seat] = party[seat].with(card);
                dealt.push(card);
            }
            None if exchanges.len() < MOST_EXCHANGES
                && edition.tier(card) == tier
                && !dealt.contains(&card)
                && party.iter().any(|hero| hero.gains_by(card)) =>
            {
                exchanges.push(card)
            }
            None => {}
        }
    }
    [dealt, exchanges].concat()
}

impl HeroRecord {
    /// Whether the card, or what it would join into, would be in effect.
    fn gains_by(&self, card: TreasureId) -> bool {
        let slot = self.combination(card).map_or(self.pack.len(), |(slot, _)| slot);
        self.with(card).slots_in_effect().get(slot) == Some(&true)
    }
}
