//! Keeping both games when this device's and the table's have parted.

use emberdeep_rules::Playthrough;

use super::state::Sitting;
use crate::storage::{file, json};
use crate::table::context::Fork;

impl Sitting {
    /// Stores a game as an ordinary save.
    pub fn set_aside(&self, playthrough: &Playthrough) -> Fork {
        let storage = self.table.storage;
        let own_kind = storage.free_slot().filter(|_| self.slot.is_campaign());
        let slot = own_kind.or_else(|| storage.free_table());
        match slot {
            Some(slot) => storage.fill(slot, playthrough, None, None),
            None => {
                let save = json::to_text(&playthrough.save()).unwrap_or_default();
                file::download(&file::name_for_game(playthrough), &save);
            }
        }
        Fork { playthrough: playthrough.clone(), slot }
    }

    pub fn finish_swap(&self) {
        let Some((fork, theirs)) = self.swap.take() else { return };
        match fork.slot.filter(|_| self.game().is_some_and(|it| *it == fork.playthrough)) {
            Some(slot) => self.table.storage.fill(slot, &theirs, None, None),
            None => _ = self.set_aside(&theirs),
        }
    }
}
