//! What the socket brings becomes playback, signals and words.

use emberdeep_protocol::limits::TICK_SECONDS;
use emberdeep_protocol::{Aim, Effect, PlayerId, Shut, Signal};
use emberdeep_rules::{Order, Playthrough};
use leptos::prelude::*;

use super::state::{Role, Sitting, put};
use crate::components::toast;
use crate::platform::sound::{self, Cue};
use crate::table::context::{Connection, Line};
use crate::table::{news, update};

const IDLE_TICKS: u64 = 180 / TICK_SECONDS;

impl Sitting {
    /// Takes an event of `src/online/socket.ts`. False gives the socket up for dead.
    pub fn tell(&self, event: &str, text: &str) -> bool {
        let mut replica = self.replica.borrow_mut();
        let (seq, mut effects, mut is_alive) = (replica.seq(), Vec::new(), true);
        replica.attend(self.is_attending(event));
        match event {
            "opened" => replica.connected(),
            "tick" => is_alive = replica.tick(),
            "dropped" | "offline" => replica.disconnected(),
            "heard" => effects.extend(serde_json::from_str(text).map(|it| replica.receive(it))),
            _ => {}
        }
        let (effects, has_moved) = (effects.concat(), seq != replica.seq());
        drop(replica);
        let lost = match event {
            "dropped" => Some(Connection::Reconnecting),
            "offline" => Some(Connection::Offline),
            _ => None,
        };
        match self.role.get() {
            Role::Knocking => self.knock(&effects, lost.is_some()),
            Role::Sending => self.send_unsent(&effects),
            Role::Open => {
                lost.inspect(|lost| put(self.table.connection, lost));
                if has_moved {
                    self.keep_soon();
                }
                effects.into_iter().for_each(|effect| self.show(effect));
                self.go_on_from_result();
                self.publish();
            }
            Role::Over => {}
        }
        self.flush();
        is_alive
    }

    /// A page that is left open must not stall the table, so one that is long waited for counts as away until pressed.
    fn is_attending(&self, event: &str) -> bool {
        let table = self.table;
        let is_awaited = || {
            let proposal = table.company.read().proposal.clone();
            table.has_others()
                && (table.is_asked.get() || proposal.is_some_and(|it| table.is_awaited(&it)))
        };
        let waited = self.ticks_waited.get();
        self.ticks_waited.set(match event {
            "press" | "look" => 0,
            "tick" if waited < IDLE_TICKS => {
                if is_awaited() {
                    waited + 1
                } else {
                    0
                }
            }
            _ => waited,
        });
        self.role.get() != Role::Sending
            && !document().hidden()
            && self.ticks_waited.get() < IDLE_TICKS
    }

    fn show(&self, effect: Effect) {
        let (table, controller) = (self.table, self.table.controller);
        match effect {
            Effect::Played { order, by, frames, after } => {
                if let Order::Study(errand) = order
                    && by != Some(table.me.get_untracked())
                    && let Some(deed) = errand.told(after.edition())
                {
                    toast::show(&deed);
                }
                put(controller.company.aim, &None);
                table.note_move_from_elsewhere();
                controller.follow(Playthrough::clone(&after), frames);
            }
            Effect::Replaced => {
                self.finish_swap();
                self.keep();
                self.show_again();
            }
            Effect::Forked(own) => table.fork.set(Some(self.set_aside(&own))),
            Effect::RolledBack(reason) => {
                self.overrule(&format!("Your move was taken back. {reason}"))
            }
            Effect::Refused(reason) => {
                self.keep_soon();
                self.overrule(&reason);
            }
            Effect::Delayed => {
                toast::show("The server cannot save just now. Your moves are kept here.")
            }
            Effect::Company => {
                let (replica, party) = (self.replica.borrow(), self.game());
                let party = party.as_ref().map_or(&[][..], |it| it.party());
                let told =
                    news::between(&table.company.read(), replica.company(), replica.me(), party);
                told.inspect(|it| toast::show(it));
                self.keep_soon();
            }
            Effect::Signal(by, signal) => self.show_signal(by, signal),
            Effect::Code(code) => table.code.set(Some(code)),
            Effect::Shut(shut) if shut.is_final() => self.shut_out(shut),
            Effect::Shut(_) => {}
        }
    }

    fn show_signal(&self, by: PlayerId, signal: Signal) {
        let table = self.table;
        match signal {
            Signal::Aim(aim) => table.controller.company.aim.set(aim.map(|Aim(command)| command)),
            _ if by == table.me.get_untracked() => {}
            Signal::Ping(square) => table.show_ping(by, square),
            Signal::Say(phrase) => {
                sound::play(Cue::Card);
                toast::show(&format!("{}: {}", table.company.read().name_of(by), phrase.text()));
            }
        }
    }

    fn shut_out(&self, shut: Shut) {
        self.close_socket();
        let fallback = self.fallback.take().filter(|_| shut == Shut::NoPlace);
        if let Some(replica) = fallback {
            self.replica.replace(replica);
            self.notes.borrow_mut().is_newcomer = true;
        } else if self.swap.take().is_some() {
            self.overrule(&shut.to_string());
        } else {
            if shut == Shut::OtherRelease {
                self.keep();
                update::once(self.table.storage);
            }
            self.table.connection.set(Connection::Offline);
            return self.table.shut.set(Some(shut));
        }
        self.this.upgrade().into_iter().for_each(Line::redial);
    }
}
