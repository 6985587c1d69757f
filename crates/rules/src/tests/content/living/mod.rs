//! The cards of the living edition.

mod boons;
mod combinations;
mod conditions;
mod encounters;
mod features;
mod monsters;
mod powers;
mod relics;
mod talents;
mod traits;
mod treasures;
mod wording;

use super::*;

/// The living edition's cards among these, except those that it has from the first unchanged.
fn new_among(cards: impl Iterator<Item = Card>) -> Vec<Card> {
    macro_rules! rules {
        ($card:expr, $edition:expr, $($Kind:ident),*) => {
            match $card { $(Card::$Kind(id) => ron::to_string(id.row($edition)).unwrap(),)* }
        };
    }
    let rules = |card, edition| {
        rules!(
            card, edition, Hero, Power, Treasure, Monster, Encounter, Condition, Tile, Feature,
            Adventure, Boon, Knack
        )
    };
    let inherited = FIRST.cards();
    let is_new =
        |&card: &Card| !inherited.contains(&card) || rules(card, FIRST) != rules(card, living());
    among(living(), cards).into_iter().filter(is_new).collect()
}
