//! The question that a dialog asks.

pub use emberdeep_rules::{Answer, Find, Layout, Question};

use emberdeep_rules::{Command, HeroId, TreasureId, TreasureKind};

use super::situation::Situation;

/// Its default is the hint's answer, unless it has one of its own.
pub fn question(situation: &Situation) -> Option<Question> {
    let Situation { view, prompt, options, can_undo, .. } = situation;
    let question = view.words().question(prompt.as_ref()?, options, *can_undo)?;
    let default = question.default.or_else(|| situation.hint().map(|hint| hint.command));
    Some(Question { default, ..question })
}

/// The tutorial asks about every card.
pub fn may_go_unasked(situation: &Situation, card: TreasureId) -> bool {
    card.kind() == TreasureKind::Consumable && situation.lesson.is_none()
}

/// Who gets the card if consumables are given without asking. Nothing is ever sold that way.
pub fn unasked_taker(situation: &Situation, card: TreasureId) -> Option<HeroId> {
    let Command::Give(hero) = situation.view.safe_way_to_take(card) else { return None };
    (may_go_unasked(situation, card) && situation.view.record(hero)?.has_room_for(card))
        .then_some(hero)
}
