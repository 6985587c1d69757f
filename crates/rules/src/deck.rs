//! A draw pile and its discards.

use crate::dice::Dice;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deck<T> {
    /// The top card comes first.
    pub draw_pile: Vec<T>,
    pub discard_pile: Vec<T>,
}

impl<T: Copy> Deck<T> {
    pub fn of(cards: &[T]) -> Self {
        Self { draw_pile: cards.to_vec(), discard_pile: Vec::new() }
    }

    /// Shuffles `cards`, then lays `top` on them in order.
    pub fn shuffled(mut cards: Vec<T>, top: &[T], dice: &mut Dice) -> Self {
        dice.shuffle(&mut cards);
        Self { draw_pile: [top, &cards].concat(), discard_pile: Vec::new() }
    }

    /// On an empty draw pile the first discard is drawn, and the rest are shuffled into the new pile.
    pub fn draw(&mut self, dice: &mut Dice) -> Option<T> {
        let reshuffle = self.draw_pile.is_empty();
        if reshuffle {
            std::mem::swap(&mut self.draw_pile, &mut self.discard_pile);
        }
        let card = *self.draw_pile.first()?;
        self.draw_pile.remove(0);
        if reshuffle {
            dice.shuffle(&mut self.draw_pile);
        }
        Some(card)
    }

    /// Draws a card that nobody keeps, so the deck never runs out.
    pub fn cycle(&mut self, dice: &mut Dice) -> Option<T> {
        let card = self.draw(dice)?;
        self.discard_pile.push(card);
        Some(card)
    }

    /// Like [`cycle`](Self::cycle), but passes over the cards that are not `wanted`.
    pub fn cycle_to(&mut self, wanted: &dyn Fn(T) -> bool, dice: &mut Dice) -> Option<T> {
        if !self.draw_pile.iter().any(|&card| wanted(card)) {
            dice.shuffle(&mut self.discard_pile);
            self.draw_pile.append(&mut self.discard_pile);
        }
        let card = self.draw_pile.remove(self.draw_pile.iter().position(|&card| wanted(card))?);
        self.discard_pile.push(card);
        Some(card)
    }

    pub fn cards(&self) -> impl Iterator<Item = T> {
        self.draw_pile.iter().chain(&self.discard_pile).copied()
    }
}
