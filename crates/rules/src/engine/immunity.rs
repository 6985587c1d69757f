//! Using up an immunity that works once a fight.

use super::state::Engine;
use crate::command::Figure;
use crate::content::effect::{Effect, Quirk};
use crate::event::Event;

impl Engine<'_> {
    /// Follows an effect that an immunity may have stopped.
    pub(super) fn note_immunity(&mut self, effect: &Effect, target: Figure) {
        let lacks = |condition| {
            self.view.body(target).is_some_and(|it| !it.conditions.contains(&condition))
        };
        match *effect {
            Effect::Give(condition) if lacks(condition) => {
                self.withstand(target, Quirk::Immune(condition))
            }
            Effect::Push(_) | Effect::Pull(_) | Effect::Swap => {
                self.withstand(target, Quirk::Immovable)
            }
            _ => {}
        }
    }

    /// Spends what gave the figure this quirk, unless it has the quirk anyway.
    pub(super) fn withstand(&mut self, figure: Figure, quirk: Quirk) {
        let Figure::Hero(hero) = figure else { return };
        if self.view.fighting
            && self.view.is_standing(figure)
            && let Some(cards) =
                self.view.uses_of(figure, quirk).and_then(|uses| uses.into_iter().next())
            && let Some(&card) = cards.first()
        {
            self.view.spent.extend(cards.into_iter().map(|card| (hero, card)));
            self.emit(Event::Withstood { hero, card });
        }
    }
}
