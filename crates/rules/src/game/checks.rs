//! What must be true of a game between two commands.

use super::play::Game;
use crate::command::require;
use crate::engine::Step;
use crate::limits::{MAX_LOG_LINE_BYTES, MAX_LOG_LINES};
use crate::{Illegal, TreasureId};

impl Game {
    /// Checks everything that must be true between two commands.
    pub fn validate(&self) -> Result<(), Illegal> {
        self.setup.validate()?;
        self.state.validate(&self.setup)?;
        require(self.commands.is_sound(), "The record of commands has the wrong length.")?;
        require(
            self.log.len() <= MAX_LOG_LINES
                && self.log.iter().all(|line| line.len() <= MAX_LOG_LINE_BYTES),
            "The log is too long.",
        )
    }

    /// Every treasure card in the piles, the packs and the prompt, sorted. Play never changes the list: a combined
    /// card counts as its two parts, and relics, which are no part of the deck, are left out.
    pub fn treasure_cards(&self) -> Vec<TreasureId> {
        let mut cards: Vec<TreasureId> = self.state.secrets.treasure_cards().collect();
        cards.extend(self.state.view.carried_treasure());
        cards.extend(self.state.stack.iter().flat_map(Step::treasures));
        cards = cards.into_iter().flat_map(TreasureId::parts).collect();
        cards.sort_unstable();
        cards
    }
}
