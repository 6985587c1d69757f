//! One replica, its socket and its slot: what is heard becomes signals, playback and writes.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::time::Duration;

use emberdeep_protocol::limits::TICK_SECONDS;
use emberdeep_protocol::{Aim, Effect, PlayerId, Replica, Request, Shut, Signal};
use emberdeep_rules::{Frame, Order, Playthrough, RouteCommand, StudyCommand};
use leptos::prelude::{
    Get, GetUntracked, Notify, Read, RwSignal, Set, SetValue, WithValue, WriteValue, document,
    set_timeout, untrack,
};
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::spawn_local;

use super::context::{Connection, Fork, Knock, Line, Table};
use super::net::{self, Socket};
use super::pass::{Notes, Pass};
use super::seat::OwnSeat;
use super::{news, update};
use crate::components::toast;
use crate::platform::sound::{self, Cue};
use crate::storage::{Remedy, SlotId, file, json};

/// The wait before a change that could be had again from the server is written.
const KEEP_AFTER: Duration = Duration::from_millis(400);
const IDLE_TICKS: u64 = 180 / TICK_SECONDS;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Nothing is stored until the server has answered.
    Knocking,
    Open,
    /// Sends the moves of a game that is not open.
    Sending,
    Over,
}

/// Opens the game that a first visit has stored.
pub(super) type Opener = Box<dyn FnOnce(Playthrough)>;

pub(super) struct Sitting {
    this: Weak<Self>,
    table: Table,
    slot: SlotId,
    /// What the slot held when this game was last not open. It is written over only if it still does.
    found: RefCell<Option<String>>,
    role: Cell<Role>,
    replica: RefCell<Replica>,
    notes: RefCell<Notes>,
    socket: RefCell<Option<Socket>>,
    is_write_due: Cell<bool>,
    ticks_waited: Cell<u64>,
    /// Set while this player waits to leave a result: what they have ordered for afterwards.
    afterwards: RefCell<Option<Vec<Order>>>,
    /// Set while a fork is on its way to replace the table's game: the fork, and that game.
    swap: RefCell<Option<(Fork, Arc<Playthrough>)>>,
    pub opener: Cell<Option<Opener>>,
    /// Tried if the slot's own place at the table is gone.
    pub fallback: Cell<Option<Replica>>,
}

/// Notifies only if the value is new.
fn put<T: PartialEq + Clone + Send + Sync + 'static>(signal: RwSignal<T>, value: &T) {
    let is_new = *signal.read() != *value;
    if is_new {
        signal.set(value.clone());
    }
}

impl Sitting {
    pub fn begin(
        table: Table,
        slot: SlotId,
        role: Role,
        replica: Replica,
        notes: Notes,
    ) -> Rc<Self> {
        table.drop_errands(slot);
        let sitting = Rc::new_cyclic(|this| Self {
            this: this.clone(),
            table,
            slot,
            found: RefCell::new(table.storage.slot(slot).save),
            role: Cell::new(role),
            replica: RefCell::new(replica),
            notes: RefCell::new(notes),
            socket: RefCell::new(None),
            is_write_due: Cell::new(false),
            ticks_waited: Cell::new(0),
            afterwards: RefCell::new(None),
            swap: RefCell::new(None),
            opener: Cell::new(None),
            fallback: Cell::new(None),
        });
        match role {
            Role::Open => sitting.take_the_stage(),
            _ => table.errands.write_value().push(sitting.clone()),
        }
        sitting.clone().redial();
        sitting
    }

    fn game(&self) -> Option<Arc<Playthrough>> {
        self.replica.borrow().playthrough().cloned()
    }

    fn is_open(&self) -> bool {
        self.role.get() == Role::Open
    }

    fn take_the_stage(&self) {
        let (table, Some(this)) = (self.table, self.this.upgrade()) else { return };
        self.role.set(Role::Open);
        table.line.set_value(Some(this));
        table.connection.set(Connection::Reconnecting);
        table.code.set(None);
        self.publish();
        let this = self.this.clone();
        let give = move |orders| this.upgrade().map_or(Ok(()), |it| it.give(orders));
        table.controller.sit_at(Some(Arc::new(OwnSeat::new(table, Rc::new(give)))));
    }

    /// Takes an event of `src/online/socket.ts`. False gives the socket up for dead.
    fn tell(&self, event: &str, text: &str) -> bool {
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

    fn flush(&self) {
        let messages = self.replica.borrow_mut().outgoing();
        if let Some(socket) = &*self.socket.borrow() {
            let texts = messages.iter().filter_map(|it| serde_json::to_string(it).ok());
            texts.for_each(|text| socket.send(&text));
        }
    }

    fn publish(&self) {
        let (table, replica) = (self.table, self.replica.borrow());
        let asked = replica.playthrough().and_then(|it| it.game()?.prompt().hero());
        let is_asked = asked.is_some_and(|it| replica.company().holder(it) == Some(replica.me()));
        put(table.me, &replica.me());
        put(table.company, replica.company());
        put(table.seq, &replica.seq());
        put(table.seat, &replica.kept().seat());
        put(table.notes, &self.notes.borrow());
        put(table.is_asked, &is_asked);
        if replica.is_online() {
            put(table.connection, &Connection::Online);
        }
        table.storage.set_mirrored(replica.is_online().then_some(self.slot));
        table.controller.hold_moves(document().hidden());
    }

    fn ticket(&self) -> Option<String> {
        let replica = self.replica.borrow();
        let (kept, notes) = (replica.kept().clone(), self.notes.borrow().clone());
        serde_json::to_string(&Pass { is_ahead: replica.unanswered() > 0, notes, kept }).ok()
    }

    fn keep(&self) {
        self.is_write_due.set(false);
        if let (Some(game), Some(ticket), None) = (self.game(), self.ticket(), &*self.swap.borrow())
        {
            self.table.storage.advance(self.slot, &game, Some(&ticket));
        }
    }

    fn keep_soon(&self) {
        if !self.is_write_due.replace(true) {
            let this = self.this.clone();
            let is_due = |it: &Rc<Self>| it.is_open() && it.is_write_due.get();
            set_timeout(move || _ = this.upgrade().filter(is_due).map(|it| it.keep()), KEEP_AFTER);
        }
    }

    fn is_slot_as_found(&self) -> bool {
        self.table.storage.slot(self.slot).save == *self.found.borrow()
    }

    fn knock(&self, effects: &[Effect], is_unanswered: bool) {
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
        if !self.is_slot_as_found() {
            return refuse("Another tab has just changed the slot. Try again.".into());
        }
        match table.storage.slot(self.slot).is_vacant() {
            true => table.storage.fill(self.slot, &game, Some(&ticket), None),
            false => self.keep(),
        }
        table.knock.set(None);
        let Some(open) = self.opener.take() else { return self.hang_up() };
        let this = self.this.upgrade();
        table.errands.write_value().retain(|line| line.slot() != self.slot);
        open(Playthrough::clone(&game));
        self.take_the_stage();
        drop(this);
    }

    /// Whatever needs the player's word is left for when the game is next opened, as the slot is not written.
    fn send_unsent(&self, effects: &[Effect]) {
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

    fn give(&self, orders: Vec<Order>) -> Result<(), String> {
        let mut played: Option<Vec<Frame>> = None;
        let result = orders.into_iter().try_for_each(|order| {
            let leaves_result = matches!(
                order,
                Order::Study(StudyCommand::Conclude) | Order::Route(RouteCommand::Return)
            );
            if let Some(afterwards) = &mut *self.afterwards.borrow_mut() {
                afterwards.extend((!leaves_result).then_some(order));
                return Ok(());
            }
            // Another player may have led the way.
            if !leaves_result || self.game().is_some_and(|it| it.game().is_some()) {
                let frames = self.replica.borrow_mut().give(order).map_err(|it| it.to_string())?;
                played = played.take().into_iter().chain(frames).reduce(|mut all, more| {
                    all.extend(more);
                    all
                });
                self.afterwards.replace(leaves_result.then(Vec::new));
            }
            Ok(())
        });
        self.flush();
        put(self.table.foreign_moves, &0);
        match played.zip(self.game()) {
            Some((frames, game)) => self.table.controller.follow(Playthrough::clone(&game), frames),
            None if result.is_ok() && !self.replica.borrow().is_online() => {
                toast::show("That will be sent when the table answers.");
            }
            None => {}
        }
        if result.is_ok() || self.replica.borrow().unanswered() > 0 {
            self.keep();
        }
        self.go_on_from_result();
        self.publish();
        result
    }

    /// A relic is taken on the result screen, but only once the party has left it.
    fn go_on_from_result(&self) {
        let is_settled = || {
            self.game().is_some_and(|it| it.game().is_none())
                || self.replica.borrow().unanswered() == 0
        };
        let afterwards = self.afterwards.borrow_mut().take_if(|_| is_settled());
        if let Some(orders) = afterwards {
            self.table.controller.catch_up();
            if let Some(Err(reason)) = (!orders.is_empty()).then(|| self.give(orders)) {
                self.overrule(&reason);
            }
        }
    }

    fn overrule(&self, reason: &str) {
        self.table.controller.company.overruled.notify();
        sound::play(Cue::Refuse);
        toast::show(reason);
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

    /// Stores a game as an ordinary save.
    fn set_aside(&self, playthrough: &Playthrough) -> Fork {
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

    fn finish_swap(&self) {
        let Some((fork, theirs)) = self.swap.take() else { return };
        match fork.slot.filter(|_| self.game().is_some_and(|it| *it == fork.playthrough)) {
            Some(slot) => self.table.storage.fill(slot, &theirs, None, None),
            None => _ = self.set_aside(&theirs),
        }
    }

    fn close_socket(&self) {
        self.replica.borrow_mut().disconnected();
        if let Some(socket) = self.socket.take() {
            socket.close();
        }
    }
}

fn final_shut(effects: &[Effect]) -> Option<&Shut> {
    effects.iter().find_map(|effect| match effect {
        Effect::Shut(shut) if shut.is_final() => Some(shut),
        _ => None,
    })
}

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
