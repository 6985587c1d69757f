//! The ways on, what their signs say, and marching to them.

use super::foresight::Beyond;
use super::pieces::{Exit, Sign};
use super::table::View;
use crate::content::knacks::Lore;
use crate::grid::{Side, Square};

/// A way on. Taking one closes the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExitSheet {
    pub side: Side,
    /// A square of the doorway. Marching there opens the exit.
    pub square: Square,
    pub sign: Sign,
}

impl View {
    /// Empty in an edition that has no signs, and while the party is needed where it is.
    pub fn exits(&self) -> Vec<ExitSheet> {
        let Some(laid) = self.board.tiles().last().filter(|_| !self.is_needed_here()) else {
            return Vec::new();
        };
        let sheet = |&Exit { side, sign }: &Exit| {
            let [one, other] = laid.doorway(side);
            let clutter = |square| (!self.is_safe(square), self.feature_at(square).is_some());
            let square = if clutter(one) <= clutter(other) { one } else { other };
            let sign =
                if let Some(Beyond::Place(truer)) = self.beyond(side) { truer } else { sign };
            ExitSheet { side, square, sign }
        };
        self.exits.iter().map(sheet).collect()
    }

    /// Whether the party may march: no monster is about, and every fallen hero can surge.
    pub fn can_march(&self) -> bool {
        let fallen = self.heroes.iter().filter(|hero| hero.body.health <= 0).count();
        self.edition.delving.marching && self.monsters.is_empty() && fallen as i32 <= self.surges
    }

    /// The torch that a march to this square would burn.
    pub fn march_cost(&self, square: Square) -> i32 {
        if self.adept(Lore::Strides).is_some() { 1 } else { self.march_length(square) }
    }

    /// In tiles, and at least one.
    pub(crate) fn march_length(&self, square: Square) -> i32 {
        let mut tile = self.square_of(self.active_figure()).map(Square::tile_origin);
        let mut crossings = 0;
        for step in self.march_route(square) {
            crossings += i32::from(tile.replace(step.tile_origin()) != tile);
        }
        crossings.max(1)
    }

    /// How full the meter is, and how full it is when a card is drawn, in an edition that has Dread.
    pub fn dread(&self) -> Option<(u8, u8)> {
        self.edition.delving.dread.map(|dread| (self.dread, dread.limit))
    }

    pub(crate) fn dread_after(&self, change: i8) -> u8 {
        self.dread.saturating_add_signed(change).min(self.dread().map_or(0, |(_, limit)| limit))
    }

    /// What ending the turn here and now would add to Dread.
    pub fn dread_to_come(&self) -> u8 {
        if self.would_explore() { 0 } else { self.dread_owed() }
    }

    /// What this turn adds to Dread, once any exit has been opened.
    pub(crate) fn dread_owed(&self) -> u8 {
        match self.edition.delving.dread {
            _ if self.turn.has_pressed_on || self.is_dread_spent => 0,
            _ if self.monsters.iter().any(|monster| monster.kind.is_villain()) => 0,
            Some(dread) if self.turn.has_slain || !self.monsters.is_empty() => dread.fighting,
            Some(dread) => dread.idle,
            None => 0,
        }
    }

    /// The squares that the party can march to: all that are safe, and the exits.
    pub(crate) fn march_squares(&self) -> Vec<Square> {
        if !self.can_march() {
            return Vec::new();
        }
        let exits = self.exits();
        let squares = self.board.tiles().iter().flat_map(|laid| laid.squares());
        let is_open = |&square: &Square| {
            self.board.is_floor(square)
                && (self.is_safe(square) || exits.iter().any(|exit| exit.square == square))
        };
        squares.filter(is_open).collect()
    }

    pub(crate) fn march_route(&self, square: Square) -> Vec<Square> {
        let from = self.square_of(self.active_figure()).unwrap_or(square);
        self.board.flood(from, i32::MAX, &[], |reached| reached == square).path(square)
    }

    /// Nothing there does anything to whoever enters.
    pub(crate) fn is_safe(&self, square: Square) -> bool {
        self.feature_at(square).is_none_or(|feature| feature.id.row(self.edition).enter.is_empty())
    }

    /// A cage is still shut: one press would march the party on, and leave it rooms behind.
    fn is_needed_here(&self) -> bool {
        self.edition.delving.marching && self.goal_features().next().is_some()
    }

    /// Whether no tile can be laid, as a monster is too near the active hero or the party is needed here.
    pub(crate) fn is_pinned(&self) -> bool {
        let Some(square) = self.square_of(self.active_figure()) else { return false };
        let reach = self.edition.delving.pinned_within;
        self.is_needed_here()
            || self.foes(self.active_figure()).any(|(_, foe)| foe.distance(square) <= reach)
    }
}
