//! What the rest of the app can ask of a sitting.

use std::rc::Rc;

use emberdeep_protocol::limits::TICK_SECONDS;
use emberdeep_protocol::{Request, Signal};
use emberdeep_rules::Playthrough;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::spawn_local;

use super::state::{Role, Sitting};
use crate::storage::{Remedy, SlotId, json};
use crate::table::context::{Fork, Line};
use crate::table::net;
use crate::table::pass::Notes;

impl Line for Sitting {
    fn slot(&self) -> SlotId {
        self.slot
    }

    fn is_knocking(&self) -> bool {
        self.role.get() == Role::Knocking
    }

    fn ask(&self, request: Request) {
        self.replica.borrow_mut().ask(request);
        self.flush();
    }

    fn signal(&self, signal: Signal) {
        self.replica.borrow_mut().signal(signal);
        self.flush();
    }

    fn amend(&self, edit: &dyn Fn(&mut Notes)) {
        edit(&mut self.notes.borrow_mut());
        self.keep();
        self.publish();
    }

    fn show_again(&self) {
        if let Some(game) = self.game() {
            self.table.controller.jump_to(Playthrough::clone(&game));
        }
    }

    fn prefer(&self, fork: Fork) {
        let (Some(save), Some(theirs)) = (json::to_text(&fork.playthrough.save()), self.game())
        else {
            return;
        };
        self.swap.replace(Some((fork, theirs)));
        self.replica.borrow_mut().replace(save);
        self.socket.borrow().as_ref().inspect(|socket| socket.redial());
    }

    fn redial(self: Rc<Self>) {
        spawn_local(async move {
            let network = net::load().await;
            if self.role.get() == Role::Over || self.socket.borrow().is_some() {
                return;
            }
            let (asked, told) = (self.this.clone(), self.this.clone());
            let route = move || asked.upgrade().map(|it| it.replica.borrow().route());
            let tell = move |event: String, text: String| {
                told.upgrade().is_some_and(|it| untrack(|| it.tell(&event, &text)))
            };
            let route = Closure::<dyn Fn() -> Option<String>>::new(route).into_js_value();
            let tell = Closure::<dyn Fn(String, String) -> bool>::new(tell).into_js_value();
            let tick = TICK_SECONDS as u32 * 1000;
            self.socket.replace(Some(network.connect(
                route.unchecked_ref(),
                tell.unchecked_ref(),
                tick,
            )));
        });
    }

    fn leave(self: Rc<Self>) {
        let (table, slot) = (self.table, self.slot);
        if self.is_write_due.get() {
            untrack(|| self.keep());
        }
        table.controller.sit_at(None);
        table.is_pinging.set(false);
        table.shut.set(None);
        table.fork.set(None);
        let found = untrack(|| table.storage.slot(slot));
        let is_ahead = self.replica.borrow().unanswered() > 0;
        if is_ahead && self.socket.borrow().is_some() {
            table.storage.set_mirrored(None);
            self.found.replace(found.save);
            self.role.set(Role::Sending);
            return table.errands.write_value().push(self);
        }
        self.hang_up();
        spawn_local(async move {
            // Another tab at the same table has kept the slot, and the server has all that this one did.
            if found.is_stale() && !is_ahead {
                _ = table.storage.resolve(slot, Remedy::TakeNewer).await;
            }
            if table.line.with_value(Option::is_none) {
                table.storage.set_mirrored(None);
            }
        });
    }

    fn hang_up(&self) {
        self.role.set(Role::Over);
        self.close_socket();
    }
}
