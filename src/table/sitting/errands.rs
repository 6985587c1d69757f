//! Sittings whose game is not open: a first visit, and the sending of moves that were made offline.

use emberdeep_protocol::{Effect, Request, Shut, TableId};
use emberdeep_rules::Playthrough;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::state::{Sitting, put};
use crate::table::context::{Knock, Line};
use crate::table::update;

impl Sitting {
    pub fn knock(&self, effects: &[Effect], is_unanswered: bool) {
        let table = self.table;
        let refuse = |reason: String| {
            self.hang_up();
            table.knock.set(Some(Knock::Refused(reason)));
        };
        if let Some(shut) = final_shut(effects) {
            if *shut == Shut::OtherRelease {
                update::once(table.storage);
            }
            return refuse(shut.to_string());
        }
        let (Some(game), Some(ticket)) = (self.game(), self.ticket()) else {
            return put(
                table.knock,
                &Some(if is_unanswered { Knock::Unanswered } else { Knock::Waiting }),
            );
        };
        if let Some(known) = self.known_table() {
            self.replica.borrow_mut().ask(Request::Leave);
            self.flush();
            self.hang_up();
            return table.knock.set(Some(Knock::Seated(known)));
        }
        if !self.is_slot_as_found() {
            return refuse("Another tab has just changed the slot. Try again.".into());
        }
        match table.storage.slot(self.slot).is_vacant() {
            true => table.storage.fill(self.slot, &game, Some(&ticket), None),
            false => self.keep(),
        }
        table.knock.set(None);
        let Some(open) = self.opener.take() else { return self.hang_up() };
        table.errands.write_value().retain(|line| line.slot() != self.slot);
        open(Playthrough::clone(&game));
        self.take_the_stage();
    }

    /// Whatever needs the player's word is left for when the game is next opened, as the slot is not written.
    pub fn send_unsent(&self, effects: &[Effect]) {
        let needs_player = |it: &Effect| matches!(it, Effect::Forked(_) | Effect::RolledBack(_));
        let replica = self.replica.borrow();
        let is_done = replica.is_online() && replica.unanswered() == 0;
        drop(replica);
        if final_shut(effects).is_some() || effects.iter().any(needs_player) {
            self.hang_up();
        } else if let Some(this) = self.this.upgrade().filter(|_| is_done) {
            self.hang_up();
            spawn_local(async move {
                this.table.storage.refresh().await;
                untrack(|| {
                    if this.is_slot_as_found() && this.table.storage.open_slot() != Some(this.slot)
                    {
                        this.keep();
                    }
                });
            });
        }
    }

    /// A code does not say which table it is for, so only now is it plain that this device has a place there.
    fn known_table(&self) -> Option<TableId> {
        let id = self.replica.borrow().table().cloned()?;
        let is_known = self.table.slot_at(|seat| seat.table == id).is_some();
        (is_known && self.notes.borrow().is_newcomer).then_some(id)
    }

    fn is_slot_as_found(&self) -> bool {
        self.table.storage.slot(self.slot).save == *self.found.borrow()
    }
}

fn final_shut(effects: &[Effect]) -> Option<&Shut> {
    effects.iter().find_map(|effect| match effect {
        Effect::Shut(shut) if shut.is_final() => Some(shut),
        _ => None,
    })
}
