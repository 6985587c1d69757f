//! Which rows of the tables belong to an edition.

use crate::content::conditions::LONE_BOON;
use crate::content::tiles::START_TILE;
use crate::effect::Effect;
use crate::tests::kit::*;
use std::collections::BTreeSet;

/// Every card that can turn up in the edition's campaign or its tutorial.
pub(super) fn dealt(edition: Edition) -> BTreeSet<Card> {
    let mut waiting = vec![Card::Tile(START_TILE), Card::Condition(LONE_BOON)];
    waiting.extend(Hero::all().map(Card::Hero));
    waiting.extend(Adventure::ALL.map(Card::Adventure));
    waiting.extend(edition.treasures.iter().copied().map(Card::Treasure));
    waiting.extend(edition.encounters.iter().copied().map(Card::Encounter));
    waiting.extend(edition.tutorial.tiles.iter().copied().map(Card::Tile));
    let mut found = BTreeSet::new();
    while let Some(card) = waiting.pop() {
        if found.insert(card) {
            waiting.extend(brought_by(edition, card));
        }
    }
    found
}

fn brought_by(edition: Edition, card: Card) -> Vec<Card> {
    let mut cards = Vec::new();
    match card {
        Card::Hero(hero) => {
            let talents = hero.talents().into_iter().filter(|_| edition.loot.talents);
            cards.extend(hero.powers().into_iter().chain(talents).map(Card::Power));
        }
        Card::Adventure(adventure) => {
            let row = adventure.row(edition);
            let stack =
                edition.tiles.iter().filter(|tile| tile.row(edition).themes.contains(&row.theme));
            cards.extend(stack.chain(row.goal_tiles).copied().map(Card::Tile));
            cards.extend(
                row.vault.iter().flat_map(|vault| [vault.key, vault.hoard]).map(Card::Tile),
            );
            cards.extend(row.monsters.iter().copied().chain(row.boss).map(Card::Monster));
            cards.extend(row.goal_feature.map(Card::Feature));
        }
        Card::Tile(tile) => {
            cards.extend(tile.features().map(Card::Feature));
            cards.extend(tile.row(edition).group.iter().copied().map(Card::Monster));
            cards.extend(tile.is_set_piece().then_some(Card::Feature(Feature::STRONGBOX)));
        }
        Card::Monster(kind) => {
            let left = kind.row(edition).every_tactic().filter_map(|tactic| tactic.area?.leaves);
            cards.extend(left.map(Card::Feature));
        }
        Card::Feature(feature) => cards.extend(feature.row(edition).wreck.map(Card::Feature)),
        Card::Power(_) | Card::Treasure(_) | Card::Encounter(_) | Card::Condition(_) => {}
    }
    cards.extend(card.effects(edition).into_iter().filter_map(|effect| match *effect {
        Effect::Give(condition) => Some(Card::Condition(condition)),
        Effect::Spawn(kind) => kind.map(Card::Monster),
        Effect::Place(feature) | Effect::Scatter(feature) => Some(Card::Feature(feature)),
        _ => None,
    }));
    cards
}

/// Those of the cards that the edition deals.
pub(super) fn among(edition: Edition, cards: impl Iterator<Item = Card>) -> Vec<Card> {
    let dealt = dealt(edition);
    cards.filter(|card| dealt.contains(card)).collect()
}

/// Whether the edition plays the card by a row other than the latest.
pub(super) fn has_own_row(edition: Edition, card: Card) -> bool {
    macro_rules! is_replaced {
        ($($Kind:ident),*) => {
            match card {
                $(Card::$Kind(id) => !std::ptr::eq(id.row(edition), id.latest()),)*
            }
        };
    }
    is_replaced!(Hero, Power, Treasure, Monster, Encounter, Condition, Tile, Feature, Adventure)
}
