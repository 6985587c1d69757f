//! The open game's table, as screens see it.

use emberdeep_protocol::TableId;
use std::rc::Rc;
use std::time::Duration;

use emberdeep_protocol::{
    Code, Company, Phrase, PlayerId, Proposal, Request, Secret, Seq, Shut, Signal, Ticket,
};
use emberdeep_rules::{HeroId, Playthrough, Square};
use leptos::prelude::*;

use super::pass::{Notes, random};
use crate::components::toast;
use crate::platform::sound::{self, Cue};
use crate::play::{Controller, use_controller};
use crate::storage::{SlotId, Storage, use_storage};

const PING_SHOWN_FOR: Duration = Duration::from_secs(4);
/// Longer than another device takes over a companion's move.
const LATELY: Duration = Duration::from_secs(12);

#[derive(Clone, Copy, PartialEq)]
pub enum Connection {
    Online,
    Reconnecting,
    Offline,
}

/// How a first visit to a table is going.
#[derive(Clone, PartialEq)]
pub enum Knock {
    Waiting,
    Unanswered,
    Refused(String),
    /// The device has a place at that table already.
    Seated(TableId),
}

/// This device's game, set aside because the table's had moved on too.
#[derive(Clone)]
pub struct Fork {
    pub playthrough: Playthrough,
    /// With every slot full, it was downloaded instead.
    pub slot: Option<SlotId>,
}

#[derive(Clone, PartialEq)]
pub struct Ping {
    pub id: u32,
    pub square: Square,
    pub by: PlayerId,
}

/// A socket and its replica. Nothing else names them, so that their code can come late.
pub(super) trait Line {
    fn slot(&self) -> SlotId;
    fn is_knocking(&self) -> bool;
    fn ask(&self, request: Request);
    fn signal(&self, signal: Signal);
    fn amend(&self, edit: &dyn Fn(&mut Notes));
    fn show_again(&self);
    fn prefer(&self, fork: Fork);
    fn redial(self: Rc<Self>);
    /// What the server has yet to confirm is then sent in the background.
    fn leave(self: Rc<Self>);
    fn hang_up(&self);
}

#[derive(Clone, Copy)]
pub struct Table {
    pub(super) storage: Storage,
    pub(super) controller: Controller,
    pub(super) line: StoredValue<Option<Rc<dyn Line>>, LocalStorage>,
    /// Those of games that are not open: a first visit, or moves that are being sent.
    pub(super) errands: StoredValue<Vec<Rc<dyn Line>>, LocalStorage>,
    pub(super) notes: RwSignal<Notes>,
    /// This player's own place.
    pub(super) seat: RwSignal<Option<Ticket>>,
    pub me: RwSignal<PlayerId>,
    pub company: RwSignal<Company>,
    pub connection: RwSignal<Connection>,
    pub seq: RwSignal<Seq>,
    /// Whether the fight waits for this player, however far behind playback is.
    pub is_asked: RwSignal<bool>,
    /// For a moment, as this player's turn comes.
    pub is_summoned: RwSignal<bool>,
    /// How many moves have lately come from elsewhere.
    pub(super) foreign_moves: RwSignal<u32>,
    pub code: RwSignal<Option<Code>>,
    pub pings: RwSignal<Vec<Ping>>,
    /// The next press on the dungeon is a ping.
    pub is_pinging: RwSignal<bool>,
    pub knock: RwSignal<Option<Knock>>,
    pub shut: RwSignal<Option<Shut>>,
    pub fork: RwSignal<Option<Fork>>,
}

pub fn use_table() -> Table {
    expect_context()
}

impl Table {
    /// Call from the root component, after `Storage` and `Controller` are provided.
    pub fn provide() -> Self {
        let table = Self {
            storage: use_storage(),
            controller: use_controller(),
            line: StoredValue::new_local(None),
            errands: StoredValue::new_local(Vec::new()),
            notes: RwSignal::default(),
            seat: RwSignal::new(None),
            me: RwSignal::new(0),
            company: RwSignal::default(),
            connection: RwSignal::new(Connection::Reconnecting),
            seq: RwSignal::new(0),
            is_asked: RwSignal::new(false),
            is_summoned: RwSignal::new(false),
            foreign_moves: RwSignal::new(0),
            code: RwSignal::new(None),
            pings: RwSignal::default(),
            is_pinging: RwSignal::new(false),
            knock: RwSignal::new(None),
            shut: RwSignal::new(None),
            fork: RwSignal::new(None),
        };
        provide_context(table);
        table
    }

    pub fn is_host(self) -> bool {
        self.company.read().host == self.me.get()
    }

    /// Whether anybody else has a place at the open game's table.
    pub fn has_others(self) -> bool {
        self.controller.is_at_table() && self.company.read().players.len() > 1
    }

    pub fn is_gathering(self) -> bool {
        self.controller.is_at_table() && self.notes.read().is_gathering
    }

    pub fn is_newcomer(self) -> bool {
        self.notes.read().is_newcomer
    }

    /// The one that works now, if this device has it.
    pub fn invitation(self) -> Option<Ticket> {
        let secret = self.notes.read().invitation.clone()?;
        let table = self.seat.get()?.table;
        self.company.read().is_current(&secret).then_some(Ticket { table, secret })
    }

    /// The first of the party whom a player holds.
    pub fn hero_of(self, player: PlayerId) -> Option<HeroId> {
        let playthrough = self.controller.playthrough().read();
        self.company.read().heroes_of(Some(player), playthrough.as_ref()?).first().copied()
    }

    /// Whether the proposal waits for this player's word.
    pub fn is_awaited(self, proposal: &Proposal) -> bool {
        let me = self.me.get();
        self.hero_of(me).is_some() && !proposal.agreed.contains(&me)
    }

    pub fn ask(self, request: Request) {
        self.with_line(|line| line.ask(request));
    }

    pub fn signal(self, signal: Signal) {
        self.with_line(|line| line.signal(signal));
    }

    pub fn ping(self, square: Square) {
        self.is_pinging.set(false);
        self.signal(Signal::Ping(square));
        self.show_ping(self.me.get_untracked(), square);
    }

    pub fn say(self, phrase: Phrase) {
        self.signal(Signal::Say(phrase));
        // Once the dialog has gone, or the toast would go with it.
        request_animation_frame(move || toast::show(&format!("You: {}", phrase.text())));
    }

    /// Asks for something that ends the old invitation, with a new one.
    pub fn relink(self, request: impl FnOnce(Secret) -> Request) {
        let Some(secret) = random().map(Secret::new) else { return };
        self.with_line(|line| line.amend(&|notes| notes.invitation = Some(secret.clone())));
        self.code.set(None);
        self.ask(request(secret));
    }

    /// The newcomer has chosen.
    pub fn settle_in(self) {
        self.with_line(|line| line.amend(&|notes| notes.is_newcomer = false));
    }

    /// Puts this device's game in the table's place, and keeps the table's in its stead.
    pub fn prefer(self, fork: Fork) {
        self.with_line(|line| line.prefer(fork));
    }

    /// Tries the server again, after it has shut the socket.
    pub fn redial(self) {
        self.shut.set(None);
        self.with_line(|line| line.redial());
    }

    /// Shows the game as it now stands, after something else was on show.
    pub fn show_again(self) {
        self.with_line(|line| line.show_again());
    }

    /// Call before another game opens, or none.
    pub fn leave(self) {
        let line = self.line.write_value().take();
        if let Some(line) = line {
            line.leave();
        }
    }

    /// Stops whatever a game that is not open has under way.
    pub fn drop_errands(self, slot: SlotId) {
        self.hang_up(&|line| line.slot() == slot);
    }

    pub fn stop_knocking(self) {
        self.hang_up(&|line| line.is_knocking());
        self.knock.set(None);
    }

    /// Two devices that both played a cloud save's companions would part ways, so the one that is following waits.
    pub(super) fn note_move_from_elsewhere(self) {
        *self.foreign_moves.write() += 1;
        set_timeout(
            move || self.foreign_moves.update(|count| *count = count.saturating_sub(1)),
            LATELY,
        );
    }

    pub(super) fn show_ping(self, by: PlayerId, square: Square) {
        let mut pings = self.pings.write();
        let id = pings.last().map_or(0, |last| last.id.wrapping_add(1));
        pings.retain(|ping| ping.by != by);
        let ping = Ping { id, square, by };
        pings.push(ping.clone());
        sound::play(Cue::Ping);
        set_timeout(move || self.pings.write().retain(|it| *it != ping), PING_SHOWN_FOR);
    }

    fn hang_up(self, is_meant: &dyn Fn(&dyn Line) -> bool) {
        let meant: Vec<_> =
            self.errands.write_value().extract_if(.., |it| is_meant(&**it)).collect();
        meant.iter().for_each(|line| line.hang_up());
    }

    fn with_line(self, act: impl FnOnce(Rc<dyn Line>)) {
        if let Some(line) = self.line.get_value() {
            untrack(|| act(line));
        }
    }
}
