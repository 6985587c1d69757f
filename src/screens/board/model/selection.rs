//! What the player is pointing at. Nothing here is part of the game.

use emberdeep_bot::Hint;
use emberdeep_rules::{Action, Card, Command, Figure, Square};

use super::situation::Situation;

/// Something that the preview panel can explain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Play(Command),
    Action(Action),
    Figure(Figure),
    Card(Card),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The power or item awaiting a target. Without one, a press on a monster attacks.
    pub armed: Option<Action>,
    /// Chosen by a press, and waiting for a second.
    pub picked: Option<Subject>,
    /// Under the mouse or the keyboard's cursor.
    pub hovered: Option<Subject>,
    pub cursor: Option<Square>,
    pub hint: Option<Hint>,
}

impl Selection {
    pub fn subject(&self) -> Option<Subject> {
        self.picked.or(self.hovered).or(self.armed.map(Subject::Action))
    }

    /// The subject, if the player chose it and isn't only passing over it.
    pub fn chosen(&self) -> Option<Subject> {
        self.picked.or(self.armed.map(Subject::Action)).filter(|it| Some(*it) == self.subject())
    }

    /// The command that the hint or the tutorial points to.
    pub fn advised(&self, situation: &Situation) -> Option<Command> {
        let hinted = self.hint.as_ref().map(|hint| hint.command);
        hinted.or(situation.taught()).filter(|command| situation.offers(*command))
    }

    /// What a press on a figure would do. In the tutorial the action being taught needs no arming.
    pub fn command_at(&self, situation: &Situation, figure: Figure) -> Option<Command> {
        let is_aimed = |command: &Command| matches!(command, Command::Act(_, at) if *at == figure);
        let command = match self.armed {
            Some(action) => Command::Act(action, figure),
            None => {
                situation.taught().iter().chain(&situation.free_attacks).copied().find(is_aimed)?
            }
        };
        situation.offers(command).then_some(command)
    }

    pub fn subject_at(&self, situation: &Situation, square: Square) -> Option<Subject> {
        if let Some(figure) = situation.figure_at(square) {
            let command = self.command_at(situation, figure);
            return Some(command.map_or(Subject::Figure(figure), Subject::Play));
        }
        let plays = [Command::Operate(square), Command::Move(square)];
        let play = plays.into_iter().find(|play| self.armed.is_none() && situation.offers(*play));
        let feature = situation.feature_at(square).map(|it| Subject::Card(Card::Feature(it.id)));
        play.map(Subject::Play).or(feature)
    }
}
