//! What the player is pointing at. Nothing here is part of the game.

use emberdeep_bot::Hint;
use emberdeep_rules::{Action, Command, Figure, Square};

use super::geometry::signpost;
use super::situation::Situation;

/// Something that the preview can explain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Play(Command),
    Action(Action),
    /// The shove, before its target is chosen.
    Shove,
    Figure(Figure),
    /// The feature on this square.
    Thing(Square),
}

impl Subject {
    /// What is readied to make this play.
    pub fn means(self) -> Option<Self> {
        match self {
            Self::Play(Command::Act(action, _)) => Some(Self::Action(action)),
            Self::Play(Command::Shove(_)) => Some(Self::Shove),
            _ => None,
        }
    }

    /// The play that an action or the shove would make on a figure.
    pub fn aimed_at(self, figure: Figure) -> Option<Command> {
        match (self, figure) {
            (Self::Action(action), _) => Some(Command::Act(action, figure)),
            (Self::Shove, Figure::Monster(serial)) => Some(Command::Shove(serial)),
            _ => None,
        }
    }

    pub fn figure(self) -> Option<Figure> {
        match self {
            Self::Figure(figure) | Self::Play(Command::Act(_, figure)) => Some(figure),
            Self::Play(Command::Shove(serial)) => Some(Figure::Monster(serial)),
            _ => None,
        }
    }

    /// Every play of an action or the shove that can be made now or after a walk.
    pub fn uses(self, situation: &Situation) -> Vec<Command> {
        let uses = situation.figures().filter_map(|figure| self.aimed_at(figure));
        uses.filter(|command| situation.allows(*command)).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The power or item awaiting a target. Without one, a press on a monster attacks.
    pub armed: Option<Action>,
    /// The shove is awaiting a target instead.
    pub is_shoving: bool,
    /// The next attack is to have the second die. A subject never names it.
    pub has_second_die: bool,
    /// Chosen by a press, and waiting for a second.
    pub picked: Option<Subject>,
    /// Where the hero goes first, if what is picked cannot be done from here.
    pub walk: Option<Square>,
    /// Under the mouse or the keyboard's cursor.
    pub hovered: Option<Subject>,
    pub cursor: Option<Square>,
    pub hint: Option<Hint>,
}

impl Selection {
    pub fn subject(&self) -> Option<Subject> {
        self.picked.or(self.hovered).or(self.readied())
    }

    /// The play as it would be made: with the second die, if that is on and can be had for it.
    pub fn as_rolled(&self, situation: &Situation, play: Command) -> Command {
        let twice = situation.with_second_die(play).filter(|_| self.has_second_die);
        twice.unwrap_or(play)
    }

    /// Whatever is awaiting a target.
    pub fn readied(&self) -> Option<Subject> {
        self.armed.map(Subject::Action).or(self.is_shoving.then_some(Subject::Shove))
    }

    /// Whether this action, or the shove, is the one that a confirmation would use.
    pub fn lights(&self, means: Subject) -> bool {
        self.picked.and_then(Subject::means).or(self.readied()) == Some(means)
    }

    /// The figure that the preview is about.
    pub fn focus(&self) -> Option<Figure> {
        self.subject()?.figure()
    }

    /// The command that is pointed at, or else the one that is advised.
    pub fn considered(&self, situation: &Situation) -> Option<Command> {
        match self.subject() {
            Some(Subject::Play(command)) => Some(command),
            _ => self.advised(situation),
        }
    }

    /// The square that the hero would walk to first, for the play that is pointed at.
    pub fn post(&self, situation: &Situation) -> Option<Square> {
        let Subject::Play(command) = self.subject()? else { return None };
        self.walk.or_else(|| situation.best_post(command))
    }

    /// The game as it would be after that walk, or else as it is.
    pub fn vantage<'a>(&self, situation: &'a Situation) -> &'a Situation {
        self.post(situation).and_then(|post| situation.after_walk(post)).unwrap_or(situation)
    }

    /// The subject, if the player chose it and isn't only passing over it.
    pub fn chosen(&self) -> Option<Subject> {
        self.picked.or(self.readied()).filter(|it| Some(*it) == self.subject())
    }

    /// The command that the hint or the tutorial points to.
    pub fn advised(&self, situation: &Situation) -> Option<Command> {
        let hinted = self.hint.as_ref().map(|hint| hint.command.plain());
        hinted.or(situation.taught()).filter(|command| situation.offers(*command))
    }

    /// What a press on a figure would do without a walk. In the tutorial the action being taught needs no arming.
    pub fn command_in_place(&self, situation: &Situation, figure: Figure) -> Option<Command> {
        let is_aimed = |command: &Command| Subject::Play(*command).figure() == Some(figure);
        let mut unarmed = situation.taught().into_iter().chain(situation.free_attacks.clone());
        let command = match self.readied() {
            Some(readied) => readied.aimed_at(figure),
            None => unarmed.find(is_aimed),
        };
        command.filter(|command| situation.offers(*command))
    }

    /// What a press on a figure would do, after a walk if need be.
    pub fn command_at(&self, situation: &Situation, figure: Figure) -> Option<Command> {
        match (self.picked, self.readied()) {
            // Another press confirms whichever play on it the player has turned to.
            (Some(picked @ Subject::Play(command)), _) if picked.figure() == Some(figure) => {
                Some(command)
            }
            (_, Some(readied)) => readied.aimed_at(figure).filter(|it| situation.allows(*it)),
            _ => self.command_in_place(situation, figure).or_else(|| situation.far_attack(figure)),
        }
    }

    pub fn subject_on(&self, situation: &Situation, figure: Figure) -> Subject {
        // A hero may be standing on the very thing to be used.
        let underfoot = || {
            let operate = Command::Operate(situation.view.square_of(figure)?);
            let is_meant = self.readied().is_none() && matches!(figure, Figure::Hero(_));
            (is_meant && situation.allows(operate)).then_some(operate)
        };
        let command = self.command_at(situation, figure).or_else(underfoot);
        command.map_or(Subject::Figure(figure), Subject::Play)
    }

    pub fn subject_at(&self, situation: &Situation, square: Square) -> Option<Subject> {
        if let Some(figure) = situation.figure_at(square) {
            return Some(self.subject_on(situation, figure));
        }
        let sign = situation.exits.iter().find(|exit| signpost(exit) == square);
        let thing = situation.feature_at(square);
        // Marching onto an exit leaves the room, which a press on a chest there does not mean.
        let is_at_exit = thing.is_some_and(|it| it.id.verb().is_some())
            && situation.view.edge_squares().contains(&square);
        let plays = [
            sign.map(|exit| Command::March(exit.square)),
            thing.map(|_| Command::Operate(square)),
            Some(Command::Move(square)),
            (!is_at_exit).then_some(Command::March(square)),
        ];
        let is_free = |play: &Command| self.readied().is_none() && situation.allows(*play);
        let play = plays.into_iter().flatten().find(is_free);
        play.map(Subject::Play).or(thing.map(|_| Subject::Thing(square)))
    }
}
