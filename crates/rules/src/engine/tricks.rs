//! Turning the monsters' blows on each other.

use super::state::Engine;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::tactics::STRIKE;
use crate::event::Event;
use crate::view::Cast;

impl Engine<'_> {
    pub(super) fn draw_mark(&mut self, target: Figure) {
        let (Some((serial, centre)), Some(to)) =
            (self.view.mark_to_draw(target), self.view.square_of(target))
        else {
            return;
        };
        let maker = Figure::Monster(serial);
        self.drag_mark(maker, centre, to);
        let Some(mark) = self.view.monster(serial).and_then(|it| self.view.mark_sheet(it)) else {
            return;
        };
        let caught = self.view.figures().filter(|&(figure, body)| {
            figure != maker && body.health > 0 && mark.squares.contains(&body.square)
        });
        for onto in caught.map(|(figure, _)| figure).collect::<Vec<_>>() {
            self.emit(Event::MarkMoved { maker, onto, damage: self.view.blow_to(&mark, onto) });
        }
    }

    pub(super) fn detonate(&mut self, target: Figure) {
        if let (Figure::Monster(serial), true) = (target, self.view.can_lose_mark(target)) {
            self.land_mark(serial);
        }
    }

    pub(super) fn betray(&mut self, cast: Cast, range: u8) {
        if let Figure::Monster(serial) = cast.target
            && let Some(traitor) = self.view.monster(serial)
            && let Some(victim) = self.view.victim_of_betrayal(cast, range)
        {
            self.cast(STRIKE, Cast::new(Card::Monster(traitor.kind), cast.target, victim));
        }
    }
}
