//! Marking squares, and the blow that follows.

use super::state::Engine;
use super::step::Step;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::effect::{Quirk, Trigger};
use crate::content::tactics::Tactic;
use crate::event::Event;
use crate::grid::Square;
use crate::view::{Cast, Feature, Mark};

impl Engine<'_> {
    pub(super) fn mark(&mut self, serial: u16, tactic: &'static Tactic, aim: Square) {
        let Some(monster) = self.view.monster(serial) else { return };
        let mut tactics = monster.kind.row(self.view.edition).every_tactic();
        let mark = Mark {
            tactic: tactics.position(|known| std::ptr::eq(known, tactic)).unwrap_or(0) as u8,
            squares: self.view.squares_to_mark(tactic, monster.body.square, aim),
            aim,
            // Every hero gets a turn first.
            due: self.view.turn.number.saturating_add(self.view.heroes.len() as u16),
        };
        if let Some(monster) = self.view.monster_mut(serial) {
            monster.mark = Some(mark);
            monster.marks_made = monster.marks_made.wrapping_add(1);
        }
        self.emit(Event::Marked { figure: Figure::Monster(serial), label: tactic.name });
    }

    /// Lands the monster's mark, if it has one.
    pub(super) fn land_mark(&mut self, serial: u16) {
        let Some(monster) = self.view.monster(serial) else { return };
        let (maker, card) = (Figure::Monster(serial), Card::Monster(monster.kind));
        let (Some(mark), Some(sheet)) = (&monster.mark, self.view.mark_sheet(monster)) else {
            return;
        };
        let (Some(tactic), aim) = (self.view.tactic_of(monster, mark), mark.aim) else { return };
        let turn = self.view.turn.number;
        if let Some(monster) = self.view.monster_mut(serial) {
            (monster.mark, monster.landed) = (None, turn);
        }
        self.emit(Event::MarkLanded {
            figure: maker,
            label: sheet.name,
            squares: sheet.squares.clone(),
        });

        self.trigger_own(maker, Trigger::MarkLands);
        for &square in &sheet.squares {
            if !self.view.is_sheltered(square) {
                self.smash(square, sheet.damage);
            }
        }
        for hero in self.view.standing_heroes().into_iter().rev() {
            if self.view.is_near_miss(&sheet, hero) {
                self.trigger(hero, Trigger::Dodges, maker);
            }
        }
        let caught = self.view.figures().filter(|&(figure, body)| {
            figure != maker && body.health > 0 && sheet.squares.contains(&body.square)
        });
        let caught: Vec<Figure> = caught.map(|(figure, _)| figure).collect();
        for &figure in caught.iter().rev() {
            self.trigger(figure, Trigger::IsCaught, maker);
            if self.view.is(figure, Quirk::Markproof) {
                self.withstand(figure, Quirk::Markproof);
            } else {
                let cast = Cast::new(card, maker, figure);
                self.cast(tactic.effects, cast);
                self.schedule(&[Step::Harm { cast, amount: self.view.blow_to(&sheet, figure) }]);
            }
        }
        if let Some(feature) = tactic.area.and_then(|area| area.leaves) {
            self.place(feature, aim);
        }
    }

    pub(super) fn break_mark(&mut self, Cast { user, target: figure, .. }: Cast) {
        if let Figure::Monster(serial) = figure
            && self.view.can_lose_mark(figure)
            && let Some(monster) = self.view.monster_mut(serial)
        {
            monster.mark = None;
            self.emit(Event::MarkBroken { figure });
            self.trigger_own(user, Trigger::BreaksMark);
        }
    }

    /// A mark goes with a maker who is forced to move.
    pub(super) fn drag_mark(&mut self, figure: Figure, from: Square, to: Square) {
        if let Figure::Monster(serial) = figure
            && let Some(mark) =
                self.view.monster_mut(serial).and_then(|monster| monster.mark.as_mut())
        {
            for square in mark.squares.iter_mut().chain([&mut mark.aim]) {
                *square = square.offset((to.x - from.x, to.y - from.y));
            }
        }
    }

    /// Damages the thing on this square, if there is one that can be smashed.
    fn smash(&mut self, square: Square, amount: i32) {
        let Some(thing) = self.view.feature_at(square) else { return };
        let Some(health) = self.view.health_of_thing(thing) else { return };
        let (feature, row) = (thing.id, thing.id.row(self.view.edition));
        self.view.features.retain(|other| other.square != square);
        if amount < health {
            self.view.features.push(Feature { wounds: thing.wounds + amount as u8, ..thing });
            return self.emit(Event::ThingDamaged { feature, square, amount });
        }
        self.view.features.extend(row.wreck.map(|wreck| Feature::new(wreck, square)));
        self.emit(Event::ThingSmashed { feature, square });
        self.cast(row.smashed, Cast::of_feature(thing, self.view.active_figure()));
    }
}
