//! Mastering a card with a natural 20.

use super::state::Engine;
use super::step::Step;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::effect::{Effect, Effects};
use crate::content::ids::{HeroId, PowerId};
use crate::event::Event;
use crate::view::Cast;

impl Engine<'_> {
    /// The mastery waits for the end of the action, so that an action does just what its preview said.
    pub(super) fn earn_mastery(&mut self, cast: Cast) {
        if let (Figure::Hero(hero), Some(_)) = (cast.user, self.view.mastery_in_reach(cast)) {
            let end = self.stack.iter().rposition(|&step| step == Step::Settle);
            self.stack
                .insert(end.map_or(0, |end| end + 1), Step::Master { hero, rolled: cast.card });
        }
    }

    /// Schedules what the power's mastery adds, and tells of a range or a saving that it gives.
    pub(super) fn begin_mastered(&mut self, power: PowerId, cast: Cast) {
        let (view, card) = (&*self.view, cast.card);
        let Some(mastery) = view.mastery(card) else { return };
        let usual = view.range_of(cast.user, power.row(view.edition).aim);
        let squares = view.square_of(cast.user).zip(view.square_of(cast.target));
        if mastery.cheaper > 0 || squares.is_some_and(|(from, to)| from.distance(to) > usual) {
            self.emit(Event::MasteryShown { card });
        }
        self.cast(mastery.then, cast);
    }

    /// Names a mastery as its first effect comes up, unless it would do nothing.
    pub(super) fn announce_mastery(&mut self, effect: &Effect, cast: Cast) {
        let Some(mastery) = self.view.mastery(cast.card) else { return };
        let opens = |effects: Effects| {
            effects.first().is_some_and(|first| std::ptr::eq(first, effect))
                && self.view.offers().does_anything(effects, cast)
        };
        if [mastery.hit, mastery.miss, mastery.then].into_iter().any(opens) {
            self.emit(Event::MasteryShown { card: cast.card });
        }
    }

    pub(super) fn master(&mut self, hero: HeroId, rolled: Card) {
        if let Some(record) = self.view.member_mut(hero).map(|member| &mut member.record)
            && let Some(card) = record.next_mastery(rolled)
        {
            record.mastered.push(card);
            self.emit(Event::Mastered { hero, card });
        }
    }
}
