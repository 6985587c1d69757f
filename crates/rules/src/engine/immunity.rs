//! Using up an immunity that works once a fight.

use super::state::Engine;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::effect::{Effect, Passive, Quirk};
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

    /// Spends what gave the figure this quirk, unless it has the quirk anyway. Treasures do not stack, so they are
    /// spent together.
    pub(super) fn withstand(&mut self, figure: Figure, quirk: Quirk) {
        let Figure::Hero(hero) = figure else { return };
        let (mut givers, mut is_lasting) = (Vec::new(), false);
        self.view.each_passive(figure, &mut |card, passive| match *passive {
            Passive::Once(own) if own == quirk && !self.view.has_spent(figure, card) => {
                givers.push(card)
            }
            Passive::Is(own) => is_lasting |= own == quirk,
            _ => {}
        });
        let counts = self.view.fighting && !is_lasting && self.view.is_standing(figure);
        if let Some(&card) = givers.first().filter(|_| counts) {
            givers.truncate(if matches!(card, Card::Treasure(_)) { givers.len() } else { 1 });
            self.view.spent.extend(givers.into_iter().map(|card| (hero, card)));
            self.emit(Event::Withstood { hero, card });
        }
    }
}
