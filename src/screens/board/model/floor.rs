//! What is drawn on the floor: things, goals, paths, and the markers for what is out of sight.

use emberdeep_rules::{Command, FeatureId, FeatureLook, FeatureSheet, Icon, Square};

use super::selection::Selection;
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
    let Some(Command::Move(to)) = selection.considered(situation) else { return Vec::new() };
    situation.active_square().into_iter().chain(situation.view.path_to(to)).collect()
}

/// For each monster that acts when this turn ends: where it is, where it goes and whom it attacks.
pub fn threats(situation: &Situation) -> Vec<Vec<Square>> {
    let acting = situation.intents.iter().filter(|(_, intent)| intent.acts_now);
    acting
        .filter_map(|(serial, intent)| {
            let target = intent.target.and_then(|target| situation.view.square_of(target));
            Some(
                [situation.monster(*serial)?.square, intent.to].into_iter().chain(target).collect(),
            )
        })
        .collect()
}

/// The square that a hint or a lesson means.
pub fn beacon(situation: &Situation, selection: &Selection) -> Option<Square> {
    situation.square_of(selection.advised(situation)?)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum LandmarkKind {
    Goal,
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
    goal.into_iter().chain(monsters).collect()
}
