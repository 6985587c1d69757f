//! Where figures can walk, and where they end up when they are forced to move.

use super::pieces::{Feature, Turn};
use super::table::View;
use crate::board::{Distances, Flood, Passage};
use crate::command::Figure;
use crate::content::effect::Quirk;
use crate::content::features::FeatureLook;
use crate::grid::{Side, Square};

/// Steps that a route will go out of its way to avoid a hazard.
const HAZARD_TOLL: u16 = 4;

/// A square that the active hero can move to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    pub square: Square,
    pub steps: i32,
    /// Getting there takes a second move in place of the action.
    pub uses_action: bool,
    /// A trap or bad ground lies there. No path ever crosses one.
    pub harmful: bool,
    /// Ending the turn there lays a tile.
    pub explores: bool,
}

impl View {
    /// Of the move under way.
    pub fn steps_left(&self) -> i32 {
        let hero = self.active_figure();
        if self.turn.has_acted && self.is(hero, Quirk::Sluggish) {
            return 0;
        }
        (self.speed(hero) * i32::from(self.turn.moves) - i32::from(self.turn.walked)).max(0)
    }

    pub fn has_action(&self) -> bool {
        self.turn.actions > 0
            && !(self.turn.has_moved && self.is(self.active_figure(), Quirk::Sluggish))
    }

    pub fn actions_left(&self) -> u8 {
        if self.has_action() { self.turn.actions } else { 0 }
    }

    /// Nearest first.
    pub fn reach(&self) -> Vec<Reach> {
        let steps_left = self.steps_left();
        let hazards: Vec<Square> =
            self.hazards(self.active_figure()).map(|feature| feature.square).collect();
        let is_pinned = self.is_pinned();
        let reach = |(square, steps)| Reach {
            square,
            steps,
            uses_action: steps > steps_left,
            harmful: hazards.contains(&square),
            explores: !is_pinned && self.edges().iter().any(|&(edge, _)| edge == square),
        };
        self.destinations(&self.hero_flood()).map(reach).collect()
    }

    /// The squares that the active hero would walk to get there, or none if it is out of reach.
    pub fn path_to(&self, square: Square) -> Vec<Square> {
        self.hero_flood().path(square)
    }

    /// How far each square is from the nearest goal, going round hazards where that is cheap and ignoring figures.
    pub fn distances(&self, goals: &[Square]) -> Distances {
        self.board.distances(
            goals,
            self.hazards(self.active_figure()).map(|feature| feature.square),
            HAZARD_TOLL,
        )
    }

    /// The move that gets nearest to a goal, if any gets nearer. It keeps the action while steps are left.
    pub fn toward(&self, goal: Square) -> Option<Square> {
        let distances = self.distances(&[goal]);
        let now = distances.at(self.square_of(self.active_figure())?)?;
        let cost = |reach: &Reach| {
            let left = distances.at(reach.square).filter(|&left| left < now)?;
            Some((
                reach.uses_action,
                left + if reach.harmful { i32::from(HAZARD_TOLL) } else { 0 },
                reach.square,
            ))
        };
        self.reach()
            .iter()
            .filter_map(cost)
            .min_by_key(|&(uses_action, left, _)| (uses_action, left))
            .map(|(.., square)| square)
    }

    /// Squares on which ending a turn lays a tile.
    pub fn edge_squares(&self) -> Vec<Square> {
        let mut squares: Vec<Square> = self.edges().iter().map(|&(square, _)| square).collect();
        squares.dedup();
        squares
    }

    /// Whether ending the turn where the active hero stands would lay a tile.
    pub fn would_explore(&self) -> bool {
        !self.sides_to_explore().is_empty()
    }

    /// Puts the active hero on a square in this copy of the view, to ask what could be done from there.
    pub fn suppose_at(&mut self, square: Square) {
        if let Some(hero) = self.member_mut(self.turn.hero) {
            let moved = std::mem::replace(&mut hero.body.square, square) != square;
            self.turn.has_moved |= moved;
        }
    }

    /// Starts the active hero's turn afresh in this copy of the view, to ask what they could do next time.
    pub fn suppose_fresh_turn(&mut self) {
        self.turn = Turn::new(self.turn.number, self.turn.hero);
    }

    /// Nothing is left to explore once the last tile is laid.
    pub(crate) fn edges(&self) -> &[(Square, Side)] {
        if self.is_goal_found() { &[] } else { self.board.edges() }
    }

    /// The unexplored edges that the active hero stands on.
    pub(crate) fn sides_to_explore(&self) -> Vec<Side> {
        let body =
            self.body(self.active_figure()).filter(|body| body.health > 0 && !self.is_pinned());
        self.edges()
            .iter()
            .filter(|(square, _)| body.is_some_and(|body| body.square == *square))
            .map(|&(_, side)| side)
            .collect()
    }

    /// The features that do something to this figure when it enters.
    pub(crate) fn hazards(&self, figure: Figure) -> impl Iterator<Item = Feature> {
        let sure_footed = self.is(figure, Quirk::SureFooted);
        self.features.iter().copied().filter(move |feature| {
            let def = feature.id.row(self.edition);
            !(def.enter.is_empty() || sure_footed && def.look == FeatureLook::Ground)
        })
    }

    /// Where a figure can get to. Foes bar the way; monsters know their own traps, but heroes stop at them.
    pub(crate) fn flood(&self, figure: Figure, steps: i32) -> Flood {
        let Some(origin) = self.square_of(figure) else { return Flood { visits: Vec::new() } };
        let mut obstacles = Vec::with_capacity(16);
        if figure.is_hero() {
            obstacles.extend(self.hazards(figure).map(|feature| (feature.square, Passage::Stop)));
        } else {
            obstacles.extend(self.drops().map(|square| (square, Passage::Blocked)));
        }
        obstacles.extend(self.foes(figure).map(|(_, square)| (square, Passage::Blocked)));
        self.board.flood(origin, steps, &obstacles, |_| false)
    }

    /// The squares that no monster will walk on.
    pub(crate) fn drops(&self) -> impl Iterator<Item = Square> {
        self.features.iter().filter(|it| it.id.row(self.edition).sheer).map(|it| it.square)
    }

    pub(crate) fn hero_flood(&self) -> Flood {
        let hero = self.active_figure();
        let can_move_again = self.turn.actions > 0 && !self.is(hero, Quirk::Sluggish);
        self.flood(hero, self.steps_left() + if can_move_again { self.speed(hero) } else { 0 })
    }

    pub(crate) fn destinations(&self, flood: &Flood) -> impl Iterator<Item = (Square, i32)> {
        let taken: Vec<Square> = self.figures().map(|(_, body)| body.square).collect();
        flood
            .visits
            .iter()
            .filter(move |visit| !taken.contains(&visit.square))
            .map(|visit| (visit.square, visit.steps))
    }

    /// The square itself if it is free, or else the free one that is the fewest steps from it.
    pub(crate) fn nearest_free(&self, square: Square) -> Option<Square> {
        let is_free = |square| self.is_free(square) && self.drops().all(|drop| drop != square);
        let flood = self.board.flood(square, i32::MAX, &[], is_free);
        flood
            .visits
            .last()
            .map(|visit| visit.square)
            .filter(|&square| is_free(square) && self.board.is_floor(square))
    }

    /// The free square beside `target` that is nearest to `user`, unless the two already stand together.
    pub(crate) fn landing(&self, user: Figure, target: Figure) -> Option<Square> {
        let (from, to) = (self.square_of(user)?, self.square_of(target)?);
        let drops: Vec<_> = self.drops().map(|square| (square, Passage::Blocked)).collect();
        let beside = self.board.flood(to, 1, &drops, |_| false);
        let free = self.destinations(&beside).map(|(square, _)| square);
        let nearest =
            free.min_by_key(|square| (self.feature_at(*square).is_some(), square.distance(from)));
        nearest.filter(|_| !self.board.joins(from, to))
    }
}
