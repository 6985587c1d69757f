//! What must be true of marks, and of the turns that a monster remembers.

use crate::command::require;
use crate::content::tactics::Shape;
use crate::view::{Mark, Monster};
use crate::{Illegal, Square, View};

impl View {
    pub(super) fn validate_timing(&self, monster: &Monster) -> Result<(), Illegal> {
        let turns = [monster.arrived, monster.landed, monster.parted];
        require(
            turns.iter().all(|&turn| turn <= self.turn.number),
            "A monster remembers a turn that is yet to come.",
        )
    }

    pub(super) fn validate_mark(&self, monster: &Monster, mark: &Mark) -> Result<(), Illegal> {
        let latest = self.turn.number.saturating_add(self.heroes.len() as u16);
        require(mark.due <= latest, "A mark is due more than a round from now.")?;
        require(
            !mark.has_strayed(monster.body.square, &self.board),
            "A mark lies outside the dungeon.",
        )?;
        let area = self.tactic_of(monster, mark).and_then(|tactic| tactic.area);
        let shape = area.ok_or(Illegal("A mark is not one that its monster can make."))?.shape;
        let fits = if shape == Shape::Rain {
            mark.squares.len() <= self.heroes.len()
        } else {
            // Its maker may have moved since, so only its size can be checked.
            let span = 2 * i32::from(shape.extent());
            let is_near =
                |&one: &Square| mark.squares.iter().all(|&other| one.distance(other) <= span);
            mark.squares.len() <= (span as usize + 1).pow(2) && mark.squares.iter().all(is_near)
        };
        require(
            fits && crate::lists::are_distinct(&mark.squares),
            "A mark's squares do not make its shape.",
        )
    }
}
