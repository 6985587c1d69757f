//! What a shove would do, for drawing.

use super::presenter::Presenter;
use crate::command::Figure;
use crate::grid::Square;

/// What a shove would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShoveSheet {
    pub from: Square,
    /// The square that the monster is pushed towards.
    pub towards: Square,
    /// It stays where it is, against a wall or another figure.
    pub collides: bool,
    /// The figure that it is pushed into.
    pub into: Option<Figure>,
}

impl Presenter<'_> {
    pub fn shove(&self, serial: u16) -> Option<ShoveSheet> {
        let figure = Figure::Monster(serial);
        let (from, slide) =
            (self.square_of(figure)?, self.slide(figure, self.active_figure(), 1, true));
        let towards = slide.blocked_at.or(slide.path.last().copied())?;
        let into = self.struck_by(from, towards).filter(|_| slide.blocked_at.is_some());
        Some(ShoveSheet { from, towards, collides: slide.blocked_at.is_some(), into })
    }
}
