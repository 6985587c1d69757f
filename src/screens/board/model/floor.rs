//! What is drawn on the floor: things, goals, paths, and the markers for what is out of sight.

use emberdeep_rules::{Command, FeatureId, FeatureLook, FeatureSheet, Figure, Icon, Square};

use super::geometry::signpost;
use super::selection::{Selection, Subject};
use super::situation::Situation;

/// A door, chest, shrine, trap or patch of bad ground.
#[derive(Clone, Copy, PartialEq)]
pub struct Thing {
    pub id: FeatureId,
    pub square: Square,
    pub look: FeatureLook,
    /// What is left of one that can be smashed.
    pub health: Option<i32>,
}

pub fn things(situation: &Situation) -> Vec<Thing> {
    let thing = |&FeatureSheet { id, square, look, health, .. }: &FeatureSheet| Thing {
        id,
        square,
        look,
        health,
    };
    situation.features.iter().map(thing).collect()
}

/// The squares whose things can be used now.
pub fn usable(situation: &Situation) -> Vec<Square> {
    let square = |option: &Command| match *option {
        Command::Operate(square) => Some(square),
        _ => None,
    };
    situation.options.iter().filter_map(square).collect()
}

/// The ground that the objective asks for. A quarry's token speaks for itself.
pub fn goal(situation: &Situation) -> Vec<Square> {
    let mut squares = situation.view.objective_squares();
    squares.retain(|square| situation.monsters.iter().all(|it| it.square != *square));
    squares
}

/// The way that the hero would walk to the square that is pointed at or advised.
pub fn walk(situation: &Situation, selection: &Selection) -> Vec<Square> {
    let to = match selection.considered(situation) {
        Some(Command::Move(to)) => Some(to),
        _ => selection.post(situation),
    };
    let Some(to) = to else { return Vec::new() };
    situation.active_square().into_iter().chain(situation.view.path_to(to)).collect()
}

/// The thing or the square that the preview is about. A figure and a sign have rings of their own.
pub fn picked(situation: &Situation, selection: &Selection) -> Option<Square> {
    match selection.picked? {
        Subject::Play(Command::March(square)) if situation.exit_at(square).is_some() => None,
        Subject::Play(
            Command::Move(square) | Command::Operate(square) | Command::March(square),
        )
        | Subject::Thing(square) => Some(square),
        _ => None,
    }
}

/// The other squares that the play on show could be made from.
pub fn posts(situation: &Situation, selection: &Selection) -> Vec<Square> {
    let Some(Subject::Play(command)) = selection.picked else { return Vec::new() };
    situation.posts(command).iter().copied().filter(|post| Some(*post) != selection.walk).collect()
}

/// A monster's plan, as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Threat {
    pub from: Square,
    pub to: Square,
    /// Everyone whom it would strike from there.
    pub victims: Vec<Square>,
    /// It acts when this turn ends, or the player is asking about it.
    pub is_pressing: bool,
}

/// As they would be after the walk that is on show. A mark on the floor speaks for itself.
pub fn threats(situation: &Situation, selection: &Selection) -> Vec<Threat> {
    let situation = selection.vantage(situation);
    let threats = situation.intents.iter().filter_map(|(serial, intent)| {
        let mark = situation.marks.iter().find(|mark| mark.maker == *serial);
        let victims = intent.victims.iter().map(|harm| harm.figure);
        let victims = victims.filter(|victim| matches!(victim, Figure::Hero(_)));
        let victims = victims.filter_map(|victim| situation.view.square_of(victim));
        let is_marked = |square: &Square| {
            intent.target.is_none() && mark.is_some_and(|mark| mark.squares.contains(square))
        };
        Some(Threat {
            from: situation.monster(*serial)?.square,
            to: intent.to,
            victims: victims.filter(|it| !is_marked(it) && *it != intent.to).collect(),
            is_pressing: intent.acts_now || selection.focus() == Some(Figure::Monster(*serial)),
        })
    });
    threats.collect()
}

/// The square that a hint or a lesson means. For a way on, it is the sign's.
pub fn beacon(situation: &Situation, selection: &Selection) -> Option<Square> {
    match selection.advised(situation)? {
        Command::March(square) if let Some(exit) = situation.exit_at(square) => {
            Some(signpost(exit))
        }
        command => situation.square_of(command),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum LandmarkKind {
    Goal,
    Exit,
    Monster,
    /// A monster that acts when this turn ends.
    Threat,
}

/// Something that is marked at the rim of the viewport while it is out of sight.
#[derive(Clone, Copy, PartialEq)]
pub struct Landmark {
    pub square: Square,
    pub icon: Icon,
    pub kind: LandmarkKind,
}

pub fn landmarks(situation: &Situation) -> Vec<Landmark> {
    if situation.is_animating {
        return Vec::new();
    }
    let mut goal = situation.view.objective_squares();
    goal.retain(|square| situation.figure_at(*square).is_none());
    let goal = goal.get(goal.len() / 2).map(|&square| Landmark {
        square,
        icon: Icon("position-marker"),
        kind: LandmarkKind::Goal,
    });
    let monsters = situation.intents.iter().filter_map(|(serial, intent)| {
        let monster = situation.monster(*serial)?;
        let kind = if intent.acts_now { LandmarkKind::Threat } else { LandmarkKind::Monster };
        Some(Landmark { square: monster.square, icon: monster.kind.icon(), kind })
    });
    let open = situation.exits.iter().filter(|it| situation.march_through(it.square).is_some());
    let exits = open.map(|exit| Landmark {
        square: signpost(exit),
        icon: exit.sign.icon(),
        kind: LandmarkKind::Exit,
    });
    goal.into_iter().chain(exits).chain(monsters).collect()
}
