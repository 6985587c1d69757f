//! Beginning an Expedition's floor: the party is already through the door.

use super::state::Engine;
use crate::floor::Floor;
use crate::grid::Side;
use crate::view::{Exit, Sign};

impl Engine<'_> {
    pub(super) fn open_floor(&mut self, floor: &Floor) {
        if let Some(&start) = self.view.board.tiles().first() {
            self.furnish(start);
        }
        let view = &mut *self.view;
        (view.is_floor, view.handicap, view.surges) = (true, floor.handicap, floor.surges.into());
        for (hero, wear) in view.heroes.iter_mut().zip(&floor.wear) {
            let stats = hero.record.stats();
            (hero.body.health, hero.mana) = (wear.health(&stats), wear.mana(&stats));
            (hero.half_health, hero.half_mana) = (wear.half_health, wear.half_mana);
            hero.body.conditions.retain(|held| !floor.omens.contains(held));
            hero.body.conditions.extend(&floor.omens);
        }
        let tile = floor.room.or(view.goal_tile_at(view.depth));
        view.board.set_exits(&[Side::North]);
        view.exits = vec![Exit { side: Side::North, sign: Sign::Fight }];
        self.secrets.hide(tile.into_iter().collect());
        self.open_exit(Side::North);
    }
}
