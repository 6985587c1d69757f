//! Which of an edition's cards can turn up in play.

use super::folder::{Checked, Place};
use crate::content::card::Card;
use crate::content::edition::Edition;
use crate::content::effect::Effect;
use std::collections::BTreeSet;

pub(super) fn check(edition: Edition) -> Checked {
    let dealt = dealt(edition);
    edition.cards().into_iter().try_for_each(|card| {
        let cause = match card {
            Card::Monster(_) => {
                "can never turn up: name it in a room's group or an adventure's monsters"
            }
            Card::Tile(_) => {
                "can never turn up: give it themes, or name it in an adventure's goal_tiles"
            }
            Card::Encounter(_) => "can never turn up: no adventure is of its tier",
            _ => "can never turn up: no other card names it",
        };
        Place::Card(card).require(dealt.contains(&card), cause)
    })
}

/// Every card of the edition's campaign and tutorial. Every treasure counts, since a campaign may hold a retired one.
fn dealt(edition: Edition) -> BTreeSet<Card> {
    let staples = edition.staples;
    let mut waiting = vec![Card::Tile(staples.entrance), Card::Condition(staples.lone_boon)];
    waiting.extend(edition.elite_traits().map(Card::Condition));
    waiting.extend(edition.heroes().map(Card::Hero));
    waiting.extend(edition.joint_moves().map(Card::Power).chain(edition.knacks().map(Card::Knack)));
    waiting.extend(edition.adventures.iter().copied().map(Card::Adventure));
    waiting.extend(edition.boons.iter().copied().map(Card::Boon));
    waiting.extend(edition.treasures.iter().copied().map(Card::Treasure));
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
            let talents = edition.talents_of(hero).into_iter().filter(|_| edition.loot.talents);
            cards.extend(edition.powers_of(hero).into_iter().chain(talents).map(Card::Power));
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
            let encounters = edition.encounters.rows().filter(|(_, it)| it.tier <= row.tier);
            cards.extend(encounters.map(|(card, _)| Card::Encounter(card)));
            cards.extend(row.goal_feature.map(Card::Feature));
        }
        Card::Tile(tile) => {
            cards.extend(tile.features().map(Card::Feature));
            cards.extend(tile.row(edition).group.iter().copied().map(Card::Monster));
            let strongbox = edition.staples.strongbox.filter(|_| tile.is_set_piece());
            cards.extend(strongbox.map(Card::Feature));
        }
        Card::Monster(kind) => {
            let left = kind.row(edition).every_tactic().filter_map(|tactic| tactic.area?.leaves);
            cards.extend(left.map(Card::Feature));
        }
        Card::Boon(_) => {}
        Card::Feature(feature) => cards.extend(feature.row(edition).wreck.map(Card::Feature)),
        Card::Power(_)
        | Card::Knack(_)
        | Card::Treasure(_)
        | Card::Encounter(_)
        | Card::Condition(_) => {}
    }
    cards.extend(card.effects(edition).into_iter().filter_map(|effect| match *effect {
        Effect::Give(condition) => Some(Card::Condition(condition)),
        Effect::Spawn(kind) => kind.map(Card::Monster),
        Effect::Place(feature) | Effect::Scatter(feature) => Some(Card::Feature(feature)),
        _ => None,
    }));
    cards
}
