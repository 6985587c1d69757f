//! The active hero's actions, and what is left of their turn.

use emberdeep_rules::{Action, Card, Command, HeroId, Icon};

use super::selection::{Selection, Subject};
use super::situation::Situation;
use super::speech::counted;
use super::{announcements, marks};

pub const SHOVE_ICON: Icon = Icon("push");

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ActionState {
    pub is_armed: bool,
    pub is_advised: bool,
    pub is_mastered: bool,
    pub obstacle: Option<&'static str>,
}

pub fn action_state(situation: &Situation, selection: &Selection, action: Action) -> ActionState {
    ActionState {
        is_armed: selection.lights(Subject::Action(action)),
        is_advised: matches!(selection.advised(situation), Some(Command::Act(it, _)) if it == action),
        is_mastered: situation
            .view
            .is_mastered(action.card().unwrap_or(Card::Hero(situation.view.active()))),
        obstacle: situation.obstacle(action),
    }
}

pub fn shove_state(situation: &Situation, selection: &Selection) -> ActionState {
    ActionState {
        is_armed: selection.lights(Subject::Shove),
        is_advised: matches!(selection.advised(situation), Some(Command::Shove(_))),
        is_mastered: false,
        obstacle: situation.why_no_shove(),
    }
}

/// The readied powers, each with its cost and its key's number.
pub fn powers(situation: &Situation) -> Vec<(usize, Action, i32)> {
    let numbered = (1..).zip(&situation.actions);
    let powers =
        numbered.filter(|(_, sheet)| matches!(sheet.action, Action::Power(it) if !it.is_joint()));
    powers.map(|(number, sheet)| (number, sheet.action, sheet.cost)).collect()
}

/// How many of the pack's items could be used now, and whether the hint points to one.
pub fn pack_state(situation: &Situation, selection: &Selection) -> (usize, bool) {
    let is_usable =
        |action| matches!(action, Action::Item(_)) && situation.obstacle(action).is_none();
    let usable = situation.actions.iter().filter(|sheet| is_usable(sheet.action)).count();
    let is_advised = match selection.advised(situation) {
        Some(Command::Act(Action::Power(power), _)) => power.is_joint(),
        advice => matches!(advice, Some(Command::Act(Action::Item(_), _))),
    };
    (usable, is_advised)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub hero: HeroId,
    pub steps_left: i32,
    pub actions_left: u8,
    /// For a screen reader.
    pub order: Option<String>,
    pub why_no_undo: Option<&'static str>,
    pub why_no_hint: Option<&'static str>,
    pub why_no_end: Option<&'static str>,
    /// Ending it here lays a tile.
    pub explores: bool,
    /// What marks would deal to the heroes if it ended now.
    pub toll: i32,
    /// The healing surges that it would cost, by what those marks smash.
    pub surges_lost: i32,
}

impl Turn {
    /// What is written under "End turn".
    pub fn caption(&self) -> String {
        match self {
            Self { surges_lost: 1.., .. } => {
                format!("loses {}", counted(self.surges_lost, "surge"))
            }
            Self { toll: 1.., .. } => format!("a mark lands: −{}", self.toll),
            Self { explores: true, .. } => "and explore".into(),
            _ => self.budget(),
        }
    }

    pub fn budget(&self) -> String {
        format!("{} · {}", counted(self.steps_left, "step"), counted(self.actions_left, "action"))
    }
}

pub fn turn(situation: &Situation) -> Turn {
    let view = &situation.view;
    let unless = |allowed: bool| (!allowed).then(|| situation.not_now());
    Turn {
        hero: view.active(),
        steps_left: view.steps_left(),
        actions_left: view.actions_left(),
        order: announcements::turn_order(situation),
        why_no_undo: situation.why_no_undo(),
        why_no_hint: unless(situation.is_turn()),
        why_no_end: unless(situation.offers(Command::EndTurn)),
        explores: situation.is_turn() && view.would_explore(),
        toll: if situation.is_turn() { marks::toll_now(situation) } else { 0 },
        surges_lost: if situation.is_turn() { marks::surges_lost_now(situation) } else { 0 },
    }
}

/// Whether ending the turn is the likely next thing.
pub fn is_end_due(situation: &Situation, selection: &Selection) -> bool {
    selection.advised(situation) == Some(Command::EndTurn)
        || (situation.offers(Command::EndTurn)
            && !situation.view.has_action()
            && !situation.view.can_march())
}

/// Whether nothing is left but to end the turn. One that leaves a hero under a mark waits, if Undo could still help.
pub fn is_spent(situation: &Situation) -> bool {
    let is_closing =
        |option: &Command| matches!(option, Command::EndTurn | Command::Undo | Command::Retreat);
    situation.offers(Command::EndTurn)
        && situation.options.iter().all(is_closing)
        && situation.lesson.is_none()
        && !situation.is_animating
        && !(situation.can_undo && marks::toll_now(situation) > 0)
}
