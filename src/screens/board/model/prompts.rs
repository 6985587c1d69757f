//! The question that a dialog asks.

pub use emberdeep_rules::{Answer, Find, Layout, Question};

use super::situation::Situation;

/// Its default is the hint's answer, unless it has one of its own.
pub fn question(situation: &Situation) -> Option<Question> {
    let Situation { view, prompt, options, can_undo, .. } = situation;
    let question = view.question(prompt.as_ref()?, options, *can_undo)?;
    let default = question.default.or_else(|| situation.hint().map(|hint| hint.command));
    Some(Question { default, ..question })
}
