//! The cards that the second edition added or reworked.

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

/// The second edition's cards among these, except those that it took over from the first unchanged.
fn new_among(cards: impl Iterator<Item = Card>) -> Vec<Card> {
    let inherited = dealt(FIRST);
    let is_new = |card: &Card| !inherited.contains(card) || has_own_row(FIRST, *card);
    among(SECOND, cards).into_iter().filter(is_new).collect()
}
