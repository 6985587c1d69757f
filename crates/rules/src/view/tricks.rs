//! Whom a card that turns the monsters on each other would catch.

use super::pieces::{Cast, Monster};
use super::table::View;
use crate::command::Figure;
use crate::content::effect::{Stat, Who};
use crate::grid::Square;

impl View {
    /// The maker of the nearest mark that misses this figure, and the square of it that would come to lie under them.
    pub(crate) fn mark_to_draw(&self, figure: Figure) -> Option<(u16, Square)> {
        let at = self.square_of(figure).filter(|_| self.is_standing(figure))?;
        let centre = |maker: &Monster| {
            let mark = maker
                .mark
                .as_ref()
                .filter(|it| maker.body.health > 0 && !it.squares.contains(&at))?;
            let centre =
                mark.squares.iter().copied().min_by_key(|square| square.distance(mark.aim))?;
            (Figure::Monster(maker.serial) != figure).then_some((maker.serial, centre))
        };
        self.monsters.iter().filter_map(centre).min_by_key(|(_, centre)| centre.distance(at))
    }

    /// A monster that deals no damage betrays nobody.
    pub(crate) fn victim_of_betrayal(&self, cast: Cast, range: u8) -> Option<Figure> {
        let is_armed = self.is_standing(cast.target) && self.total(cast.target, Stat::Damage) > 0;
        self.select(Who::NearestOtherFoe(range), cast).pop().filter(|_| is_armed)
    }
}
