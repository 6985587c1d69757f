//! What the active hero could do after a walk that risks nothing and keeps the action.

use super::forecast::Forecast;
use super::previewer::Previewer;
use super::prospect::Prospect;
use crate::command::Command;
use crate::grid::Square;
use crate::view::View;

/// A play that cannot be made from where the hero stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Approach {
    pub command: Command,
    /// The squares that it could be made from, nearest first.
    pub posts: Vec<Square>,
}

impl Previewer<'_> {
    /// Every attack, power, item, use of a thing and shove that such a walk would allow.
    pub fn approaches(&self) -> Vec<Approach> {
        let mut approaches: Vec<Approach> = Vec::new();
        if !self.parting_blows().is_empty() {
            return approaches;
        }
        let (at_hand, mut supposed) = (self.offers().plays(), View::clone(self));
        for to in self.reach().into_iter().filter(|to| !to.uses_action && !to.harmful) {
            supposed.suppose_at(to.square);
            for command in supposed.offers().plays().into_iter().filter(|it| !at_hand.contains(it))
            {
                match approaches.iter_mut().find(|known| known.command == command) {
                    Some(known) => known.posts.push(to.square),
                    None => approaches.push(Approach { command, posts: vec![to.square] }),
                }
            }
        }
        approaches
    }

    /// The game after a move or a shove, if Undo could take that back: nothing is rolled, drawn or decided.
    pub fn after_sure(&self, command: Command) -> Option<View> {
        let reveals = |it: &Forecast| it.result.is_roll() || it.result == Prospect::Treasure;
        if self.forecast(command).iter().any(reveals) {
            return None;
        }
        let after = self.outcomes(command).pop()?.view;
        let serials = |view: &View| view.monsters.iter().map(|it| it.serial).collect::<Vec<_>>();
        (after.outcome.is_none() && serials(&after) == serials(self)).then_some(after)
    }
}
