use std::sync::Arc;

use emberdeep_rules::{AdventureId, Campaign, Challenge, Command, Difficulty, Game};

use crate::screens::board::model::input::{Input, Reaction};
use crate::screens::board::model::preview::{self, Explanation};
use crate::screens::board::model::selection::Selection;
use crate::screens::board::model::situation::Situation;
use crate::screens::board::model::targeting;

/// A game that waits for the player, and what they have selected.
pub struct Player {
    pub situation: Situation,
    pub selection: Selection,
}

impl Player {
    pub fn at(campaign: &Campaign) -> Self {
        Self { situation: at_rest(campaign), selection: Selection::default() }
    }

    pub fn send(&mut self, input: Input) -> Vec<Reaction> {
        targeting::respond(&self.situation, &mut self.selection, input)
    }

    /// The command that an input plays, if it plays one.
    pub fn plays(&mut self, input: Input) -> Option<Command> {
        self.send(input).into_iter().find_map(|reaction| match reaction {
            Reaction::Play(command) => Some(command),
            _ => None,
        })
    }

    pub fn preview(&self) -> Explanation {
        preview::preview(&self.situation, &self.selection).unwrap().1
    }
}

pub fn at_rest(campaign: &Campaign) -> Situation {
    let game: &Game = campaign.game().unwrap();
    Situation::new(Arc::new(game.view().clone()), Some(game), campaign.lesson(), false)
}

/// Visits every decision of one game of each adventure, as the bot plays it.
pub fn each_decision(mut visit: impl FnMut(&Campaign)) {
    for adventure in AdventureId::all() {
        let challenge = Challenge::seeded(adventure, "board", Difficulty::Normal).unwrap();
        let mut campaign = Campaign::challenge(&challenge);
        while let Some(hint) = at_rest(&campaign).hint() {
            visit(&campaign);
            campaign.apply(hint.command).unwrap();
        }
    }
}
