//! The knacks that no passive can express.

use super::state::Engine;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::knacks::Lore;
use crate::event::Event;
use crate::view::{Adept, Cast};

impl Engine<'_> {
    /// Tells of a knack as it works. Returns whether there was one.
    pub(super) fn credit(&mut self, adept: Option<Adept>) -> bool {
        if let Some((hero, knack)) = adept {
            let (figure, card) = (Figure::Hero(hero), Card::Knack(knack));
            self.emit(Event::Used { figure, card, label: knack.name() });
        }
        adept.is_some()
    }

    /// For a hero who has just fallen.
    pub(super) fn get_up_stubbornly(&mut self, figure: Figure) {
        let Some((hero, knack)) = self.view.own_lore(figure, Lore::GetsUp) else { return };
        let card = Card::Knack(knack);
        if self.view.fighting && !self.view.has_spent(figure, card) {
            self.view.spent.push((hero, card));
            self.credit(Some((hero, knack)));
            self.heal(Cast::new(card, figure, figure), 1);
        }
    }

    /// For a hero who has just surged.
    pub(super) fn rise_refreshed(&mut self, figure: Figure) {
        let missing = self.view.mana_change(figure, i32::from(u8::MAX));
        if missing > 0 && self.credit(self.view.own_lore(figure, Lore::RisesRefreshed)) {
            self.change_mana(figure, missing);
        }
    }
}
