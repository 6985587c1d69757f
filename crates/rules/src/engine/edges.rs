//! Exploring edge by edge, in an edition with no marching: a monster with every tile, and a card on every other turn.

use super::state::Engine;
use crate::content::effect::Trigger;
use crate::content::ids::MonsterId;
use crate::content::tiles::LAIR_GLYPH;
use crate::event::Event;
use crate::grid::{Side, Square};

impl Engine<'_> {
    /// Lays a tile beyond this side of the active hero, or with no side draws an encounter.
    pub(crate) fn explore(&mut self, side: Option<Side>) {
        let hero = self.view.active_figure();
        let (Some(side), Some(square)) = (side, self.view.square_of(hero)) else {
            return self.draw_encounter();
        };
        let Some((lair, boss)) = self.lay_tile(square, side) else { return };
        self.trigger_own(hero, Trigger::Explores);
        if let Some(kind) = boss.or_else(|| self.secrets.monster()) {
            self.spawn(kind, lair, self.view.active());
        }
    }

    /// Lays a tile before play begins. The oldest edge comes first, which keeps the dungeon compact.
    pub(super) fn scout_edge(&mut self) {
        if let Some(&(square, side)) = self.view.edges().first()
            && let Some((lair, Some(boss))) = self.lay_tile(square, side)
        {
            self.spawn(boss, lair, self.view.active());
        }
    }

    /// Returns where the tile's monster appears, and the boss if this is its tile.
    fn lay_tile(&mut self, from: Square, side: Side) -> Option<(Square, Option<MonsterId>)> {
        // The goal is not drawn, but it is a reveal all the same.
        let drawn = self.secrets.tile()?;
        let tile = self.view.goal_tile_at(self.view.tiles_explored() + 1).unwrap_or(drawn);
        let laid = self.view.board.lay(tile, from, side);
        self.furnish(laid);
        self.emit(Event::TileLaid { tile, origin: laid.origin });
        if !self.view.is_goal_found() && self.view.edges().is_empty() {
            self.view.board.breach();
            self.emit(Event::WallFell);
        }
        let lair = laid.squares().find(|&square| laid.glyph(square) == LAIR_GLYPH).unwrap_or(from);
        let boss = self.view.quest.adventure().row(self.view.edition).boss;
        Some((lair, boss.filter(|_| self.view.is_goal_found())))
    }
}
