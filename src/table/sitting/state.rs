//! What a sitting holds, and how that reaches the screens, the slot and the socket.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::time::Duration;

use emberdeep_protocol::Replica;
use emberdeep_rules::{Order, Playthrough};
use leptos::prelude::*;

use crate::platform::frames::after_paint;
use crate::storage::SlotId;
use crate::table::context::{Connection, Fork, Line, Table};
use crate::table::net::Socket;
use crate::table::pass::{Notes, Pass};
use crate::table::seat::OwnSeat;

/// The wait before a change that could be had again from the server is written.
const KEEP_AFTER: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Nothing is stored until the server has answered.
    Knocking,
    Open,
    /// Sends the moves of a game that is not open.
    Sending,
    Over,
}

/// Opens the game that a first visit has stored.
pub type Opener = Box<dyn FnOnce(Playthrough)>;

pub struct Sitting {
    pub(super) this: Weak<Self>,
    pub(super) table: Table,
    pub(super) slot: SlotId,
    /// What the slot held when this game was last not open. It is written over only if it still does.
    pub(super) found: RefCell<Option<String>>,
    pub(super) role: Cell<Role>,
    pub(super) replica: RefCell<Replica>,
    pub(super) notes: RefCell<Notes>,
    pub(super) socket: RefCell<Option<Socket>>,
    pub(super) is_write_due: Cell<bool>,
    pub(super) ticks_waited: Cell<u64>,
    /// Set while this player waits to leave a result: what they have ordered for afterwards.
    pub(super) afterwards: RefCell<Option<Vec<Order>>>,
    /// Set while a fork is on its way to replace the table's game: the fork, and that game.
    pub(super) swap: RefCell<Option<(Fork, Arc<Playthrough>)>>,
    pub opener: Cell<Option<Opener>>,
    /// Tried if the slot's own place at the table is gone.
    pub fallback: Cell<Option<Replica>>,
}

/// Notifies only if the value is new.
pub fn put<T: PartialEq + Clone + Send + Sync + 'static>(signal: RwSignal<T>, value: &T) {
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

    pub fn game(&self) -> Option<Arc<Playthrough>> {
        self.replica.borrow().playthrough().cloned()
    }

    fn is_open(&self) -> bool {
        self.role.get() == Role::Open
    }

    pub fn take_the_stage(&self) {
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

    pub fn flush(&self) {
        let messages = self.replica.borrow_mut().outgoing();
        if let Some(socket) = &*self.socket.borrow() {
            let texts = messages.iter().filter_map(|it| serde_json::to_string(it).ok());
            texts.for_each(|text| socket.send(&text));
        }
    }

    pub fn publish(&self) {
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

    pub fn ticket(&self) -> Option<String> {
        let replica = self.replica.borrow();
        let (kept, notes) = (replica.kept().clone(), self.notes.borrow().clone());
        serde_json::to_string(&Pass { is_ahead: replica.unanswered() > 0, notes, kept }).ok()
    }

    pub fn keep(&self) {
        self.is_write_due.set(false);
        if let (Some(game), Some(ticket), None) = (self.game(), self.ticket(), &*self.swap.borrow())
        {
            self.table.storage.advance(self.slot, &game, Some(&ticket));
        }
    }

    pub fn keep_soon(&self) {
        if !self.is_write_due.replace(true) {
            set_timeout(self.keep_if_due(), KEEP_AFTER);
        }
    }

    /// An order that is on its way to the server can be painted first. Any other has no copy but this one.
    pub fn keep_own_order(&self) {
        if self.replica.borrow().is_online() && !document().hidden() {
            // The timer serves a page that is hidden before its next frame.
            self.keep_soon();
            after_paint(self.keep_if_due());
        } else {
            self.keep();
        }
    }

    fn keep_if_due(&self) -> impl FnOnce() + use<> {
        let this = self.this.clone();
        let is_due = |it: &Rc<Self>| it.is_open() && it.is_write_due.get();
        move || _ = this.upgrade().filter(is_due).map(|it| it.keep())
    }

    pub fn close_socket(&self) {
        self.replica.borrow_mut().disconnected();
        if let Some(socket) = self.socket.take() {
            socket.close();
        }
    }
}
