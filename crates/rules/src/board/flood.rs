//! Finding ways across the board.

use super::layout::Board;
use crate::Square;
use crate::grid::STEPS;
use std::collections::VecDeque;

/// How a square hinders whoever is looking for a way.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Passage {
    Free,
    /// May be entered, but no path leads on from it.
    Stop,
    Blocked,
}

#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub square: Square,
    pub steps: i32,
    cell: usize,
    parent: usize,
    stops: bool,
}

/// A breadth-first search. Its visits start with the origin and never get nearer.
pub(crate) struct Flood {
    pub visits: Vec<Visit>,
}

impl Board {
    /// Searches up to `limit` steps from `origin`, or until the first square that is `wanted`.
    pub fn flood(
        &self,
        origin: Square,
        limit: i32,
        obstacles: &[(Square, Passage)],
        wanted: impl Fn(Square) -> bool,
    ) -> Flood {
        let layout = &*self.0;
        let mut passages = vec![Passage::Free; layout.cells.len()];
        for &(square, passage) in obstacles {
            if let Some(cell) = layout.index(square) {
                passages[cell] = passage;
            }
        }
        let mut visits = Vec::with_capacity(96);
        if let Some(cell) = layout.index(origin) {
            passages[cell] = Passage::Blocked;
            visits.push(Visit { square: origin, steps: 0, cell, parent: 0, stops: false });
        }
        let mut next = 0;
        while let Some(&from) = visits.get(next) {
            if wanted(from.square) {
                visits.truncate(next + 1);
                break;
            }
            let mut links =
                if from.stops || from.steps >= limit { 0 } else { layout.cells[from.cell].links };
            while links != 0 {
                let step = links.trailing_zeros() as usize;
                links &= links - 1;
                let cell = layout.beside(from.cell, step);
                let passage = std::mem::replace(&mut passages[cell], Passage::Blocked);
                if passage != Passage::Blocked {
                    let square = from.square.offset(STEPS[step]);
                    visits.push(Visit {
                        square,
                        steps: from.steps + 1,
                        cell,
                        parent: next,
                        stops: passage == Passage::Stop,
                    });
                }
            }
            next += 1;
        }
        Flood { visits }
    }

    /// Steps from every square to the nearest of `goals`, where entering a `costly` square counts `toll` more.
    pub fn distances(
        &self,
        goals: &[Square],
        costly: impl Iterator<Item = Square>,
        toll: u16,
    ) -> Distances {
        let layout = &*self.0;
        let mut costs = vec![1; layout.cells.len()];
        for cell in costly.filter_map(|square| layout.index(square)) {
            costs[cell] += toll;
        }
        let mut steps = vec![u16::MAX; layout.cells.len()];
        let mut queue: VecDeque<usize> =
            goals.iter().filter_map(|&goal| layout.index(goal)).collect();
        for &cell in &queue {
            steps[cell] = 0;
        }
        while let Some(cell) = queue.pop_front() {
            let through = steps[cell].saturating_add(costs[cell]);
            for step in (0..STEPS.len()).filter(|step| layout.cells[cell].links & 1 << step != 0) {
                let beside = layout.beside(cell, step);
                if through < steps[beside] {
                    steps[beside] = through;
                    queue.push_back(beside);
                }
            }
        }
        Distances { board: self.clone(), steps }
    }
}

impl Flood {
    /// The squares walked to reach `square`, without the origin.
    pub fn path(&self, square: Square) -> Vec<Square> {
        let mut at = self.visits.iter().position(|visit| visit.square == square).unwrap_or(0);
        let mut path = Vec::new();
        while at != 0 {
            path.push(self.visits[at].square);
            at = self.visits[at].parent;
        }
        path.reverse();
        path
    }
}

/// How far each square is from some goal on foot. See [`View::distances`](crate::View::distances).
#[derive(Clone, Debug)]
pub struct Distances {
    board: Board,
    steps: Vec<u16>,
}

impl Distances {
    pub fn at(&self, square: Square) -> Option<i32> {
        let steps = self.steps[self.board.0.index(square)?];
        (steps != u16::MAX).then_some(steps.into())
    }
}
