//! Where a command would drive the monsters.

use super::previewer::Previewer;
use super::tree::Trial;
use crate::command::{Command, Figure};
use crate::event::Event;
use crate::grid::Square;

/// What a command would do to a monster that it moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Push {
    pub from: Square,
    pub stop: Square,
    /// The wall or the figure that stops it.
    pub hits: Option<Square>,
    /// Where its mark would go, if it moves and keeps one.
    pub mark: Vec<Square>,
}

impl Previewer<'_> {
    /// If every roll succeeds. Oldest monster first.
    pub fn pushes(&self, command: Command) -> Vec<Push> {
        let (events, after) = Trial::succeeding(self, command);
        let push = |serial| {
            let figure = Figure::Monster(serial);
            let (from, stop) = (self.square_of(figure)?, after.square_of(figure)?);
            let hits = events.iter().find_map(|event| match *event {
                Event::Collided { figure: pushed, towards, .. } if pushed == figure => {
                    Some(towards)
                }
                _ => None,
            });
            let mark = after.mark_sheet(after.monster(serial)?).filter(|_| from != stop);
            let mark = mark.map_or(Vec::new(), |mark| mark.squares);
            (from != stop || hits.is_some()).then_some(Push { from, stop, hits, mark })
        };
        self.monsters.iter().filter_map(|monster| push(monster.serial)).collect()
    }
}
