//! What the player is pointing at. Nothing here is part of the game.

use emberdeep_bot::Hint;
use emberdeep_rules::{Action, Card, Command, Figure, Square};

use super::geometry::signpost;
use super::situation::Situation;

/// Something that the preview panel can explain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Play(Command),
    Action(Action),
    /// The shove, before its target is chosen.
    Shove,
    Figure(Figure),
    Card(Card),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The power or item awaiting a target. Without one, a press on a monster attacks.
    pub armed: Option<Action>,
    /// The shove is awaiting a target instead.
    pub is_shoving: bool,
    /// Chosen by a press, and waiting for a second.
    pub picked: Option<Subject>,
    /// Under the mouse or the keyboard's cursor.
    pub hovered: Option<Subject>,
    pub cursor: Option<Square>,
    pub hint: Option<Hint>,
}

impl Selection {
    pub fn subject(&self) -> Option<Subject> {
        self.picked.or(self.hovered).or(self.readied())
    }

    /// Whatever is awaiting a target.
    pub fn readied(&self) -> Option<Subject> {
        self.armed.map(Subject::Action).or(self.is_shoving.then_some(Subject::Shove))
    }

    /// The command that is pointed at, or else the one that is advised.
    pub fn considered(&self, situation: &Situation) -> Option<Command> {
        match self.subject() {
            Some(Subject::Play(command)) => Some(command),
            _ => self.advised(situation),
        }
    }

    /// The subject, if the player chose it and isn't only passing over it.
    pub fn chosen(&self) -> Option<Subject> {
        self.picked.or(self.readied()).filter(|it| Some(*it) == self.subject())
    }

    /// The command that the hint or the tutorial points to.
    pub fn advised(&self, situation: &Situation) -> Option<Command> {
        let hinted = self.hint.as_ref().map(|hint| hint.command);
        hinted.or(situation.taught()).filter(|command| situation.offers(*command))
    }

    /// What a press on a figure would do. In the tutorial the action being taught needs no arming.
    pub fn command_at(&self, situation: &Situation, figure: Figure) -> Option<Command> {
        let is_aimed = |command: &Command| match *command {
            Command::Act(_, target) => target == figure,
            Command::Shove(serial) => Figure::Monster(serial) == figure,
            _ => false,
        };
        let command = match self.armed {
            Some(action) => Command::Act(action, figure),
            None if self.is_shoving => situation.shoves().into_iter().find(is_aimed)?,
            None => {
                situation.taught().iter().chain(&situation.free_attacks).copied().find(is_aimed)?
            }
        };
        situation.offers(command).then_some(command)
    }

    pub fn subject_at(&self, situation: &Situation, square: Square) -> Option<Subject> {
        let is_free = |play: &Command| self.readied().is_none() && situation.offers(*play);
        // A doorway stands for its sign, unless the press may be meant for whatever is on it.
        let is_bare =
            situation.figure_at(square).is_none() && !situation.offers(Command::Operate(square));
        let exit = situation
            .exits
            .iter()
            .find(|exit| signpost(exit) == square || exit.square == square && is_bare);
        if let Some(march) = exit.map(|exit| Command::March(exit.square)).filter(is_free) {
            return Some(Subject::Play(march));
        }
        if let Some(figure) = situation.figure_at(square) {
            // A hero may be standing on the very thing to be used.
            let underfoot = Some(Command::Operate(square))
                .filter(|play| is_free(play) && !matches!(figure, Figure::Monster(_)));
            let command = self.command_at(situation, figure).or(underfoot);
            return Some(command.map_or(Subject::Figure(figure), Subject::Play));
        }
        let play = [Command::Operate(square), Command::Move(square), Command::March(square)]
            .into_iter()
            .find(is_free);
        let feature = situation.feature_at(square).map(|it| Subject::Card(Card::Feature(it.id)));
        play.map(Subject::Play).or(feature)
    }
}
