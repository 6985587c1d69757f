//! The active hero's actions, and what is left of their turn.

use emberdeep_rules::{Action, Command, HeroId, Icon, Square};

use super::input::Input;
use super::selection::{Selection, Subject};
use super::situation::Situation;
use super::{announcements, marks, speech};

pub const SHOVE_ICON: Icon = Icon("push");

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

/// A button of the action bar that is not one of the hero's cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Extra {
    pub input: Input,
    pub icon: Icon,
    pub name: String,
    /// Its name for a screen reader.
    pub label: String,
    /// For its style.
    pub kind: &'static str,
    pub square: Option<Square>,
    pub state: ActionState,
}

/// The ways on between fights, the shove during them, and whatever is in reach to be used.
pub fn extras(situation: &Situation, selection: &Selection) -> Vec<Extra> {
    let advised = selection.advised(situation);
    let extra = |command: Command, input, icon, name: String, kind| Extra {
        input,
        icon,
        name,
        label: speech::command(situation, command),
        kind,
        square: situation.square_of(command),
        state: ActionState {
            is_armed: selection.picked == Some(Subject::Play(command)),
            is_advised: advised == Some(command),
            obstacle: None,
        },
    };
    let mut extras = Vec::new();
    for exit in &situation.exits {
        if let Some(march) = situation.march_through(exit.square) {
            extras.push(extra(
                march,
                Input::Play(march),
                exit.sign.icon(),
                exit.sign.name().into(),
                "way",
            ));
        }
    }
    let has_the_shove =
        situation.view.why_no_shove().is_some() || !situation.view.shoves().is_empty();
    if has_the_shove && !situation.monsters.is_empty() {
        extras.push(Extra {
            input: Input::Shove,
            icon: SHOVE_ICON,
            name: "Shove".into(),
            label: "Shove".into(),
            kind: "shove",
            square: None,
            state: ActionState {
                is_armed: selection.is_shoving,
                is_advised: matches!(advised, Some(Command::Shove(_))),
                obstacle: situation.why_no_shove(),
            },
        });
    }
    for feature in &situation.features {
        let operate = Command::Operate(feature.square);
        // In a fight, the bar has no room for what cannot be done.
        let obstacle = situation
            .view
            .why_not_this_turn(feature.square)
            .filter(|_| situation.monsters.is_empty());
        if situation.offers(operate) || obstacle.is_some() {
            let name = speech::command(situation, operate);
            let mut button =
                extra(operate, Input::Choose(operate), feature.id.icon(), name, "thing");
            button.state.obstacle = obstacle;
            extras.push(button);
        }
    }
    extras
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
    }
}

/// Whether ending the turn is the likely next thing.
pub fn is_end_due(situation: &Situation, selection: &Selection) -> bool {
    selection.advised(situation) == Some(Command::EndTurn)
        || (situation.offers(Command::EndTurn)
            && !situation.view.has_action()
            && !situation.view.can_march())
}
