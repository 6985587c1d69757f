//! The active hero's actions, and what is left of their turn.

use emberdeep_rules::{Action, Command, HeroId};

use super::announcements;
use super::selection::Selection;
use super::situation::Situation;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ActionState {
    pub is_armed: bool,
    pub is_advised: bool,
    pub obstacle: Option<&'static str>,
}

pub fn action_state(situation: &Situation, selection: &Selection, action: Action) -> ActionState {
    ActionState {
        is_armed: selection.armed == Some(action),
        is_advised: matches!(selection.advised(situation), Some(Command::Act(it, _)) if it == action),
        obstacle: situation.obstacle(action),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub hero: HeroId,
    pub steps_left: i32,
    pub has_action: bool,
    /// For a screen reader.
    pub order: Option<String>,
    pub why_no_undo: Option<&'static str>,
    pub why_no_hint: Option<&'static str>,
    pub why_no_end: Option<&'static str>,
    /// Ending it here lays a tile.
    pub explores: bool,
}

pub fn turn(situation: &Situation) -> Turn {
    let view = &situation.view;
    let unless = |allowed: bool| (!allowed).then(|| situation.not_now());
    let is_on_edge = situation.active_square().is_some_and(|at| view.edge_squares().contains(&at));
    Turn {
        hero: view.active(),
        steps_left: view.steps_left(),
        has_action: view.has_action(),
        order: announcements::turn_order(situation),
        why_no_undo: situation.why_no_undo(),
        why_no_hint: unless(situation.is_turn()),
        why_no_end: unless(situation.offers(Command::EndTurn)),
        explores: situation.is_turn() && is_on_edge,
    }
}

/// Whether ending the turn is the likely next thing.
pub fn is_end_due(situation: &Situation, selection: &Selection) -> bool {
    selection.advised(situation) == Some(Command::EndTurn)
        || (situation.offers(Command::EndTurn) && !situation.view.has_action())
}
