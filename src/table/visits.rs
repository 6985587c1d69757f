//! The ways to a table.

use std::time::Duration;

use emberdeep_protocol::{Code, Door, Replica, Request, Secret, TableId, Ticket};
use emberdeep_rules::{Playthrough, StudyCommand};
use leptos::prelude::*;

use super::context::{Knock, Table};
use super::net;
use super::pass::{Notes, Pass, random};
use super::sitting::{Opener, Role, Sitting};
use crate::storage::{Note, SlotId, json};

pub enum WayIn {
    /// Makes a table of this game, for friends or else only to keep it online.
    Found {
        playthrough: Box<Playthrough>,
        is_gathering: bool,
    },
    Invitation(Ticket),
    Code(Code),
    /// A player's own place, from another device.
    Seat(Ticket),
}

fn device() -> u32 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32)
}

fn first_visit(way: WayIn) -> Option<(Replica, Notes)> {
    let mut key = Secret::new(random()?);
    let mut notes = Notes::default();
    let door = match way {
        WayIn::Found { mut playthrough, is_gathering } => {
            let invitation =
                Ticket { table: TableId::new(random()?), secret: Secret::new(random()?) };
            (notes.invitation, notes.is_gathering) =
                (Some(invitation.secret.clone()), is_gathering);
            // Among friends the server plays them. In a game that is only kept online the device does, offline too.
            let bots = if is_gathering { playthrough.companions().to_vec() } else { Vec::new() };
            if is_gathering {
                playthrough.apply(StudyCommand::SetCompanions(Vec::new())).ok()?;
            }
            let save = json::to_text(&playthrough.save())?;
            Door::New { invitation, bots, save }
        }
        WayIn::Invitation(ticket) => {
            (notes.invitation, notes.is_newcomer) = (Some(ticket.secret.clone()), true);
            Door::Invitation(ticket)
        }
        WayIn::Code(code) => {
            notes.is_newcomer = true;
            Door::Code(code)
        }
        WayIn::Seat(Ticket { table, secret }) => {
            key = secret;
            Door::Seat(table)
        }
    };
    let name = Note::PlayerName.read().filter(|_| !matches!(door, Door::Seat(_)));
    let mut replica = Replica::new(key, door, device(), json::playthrough);
    name.into_iter().for_each(|name| replica.ask(Request::Name(name)));
    Some((replica, notes))
}

impl Table {
    /// A first visit. Once the server has answered, the game is stored in `slot` and given to `open`, if there is one.
    pub fn knock_at(self, way: WayIn, slot: Option<SlotId>, open: Option<Opener>) {
        self.stop_knocking();
        let visit = match slot {
            _ if !net::has_server() => Err(net::NO_SERVER),
            None => Err("This device has no room for another table. Delete one under Saves."),
            Some(slot) => first_visit(way).zip(Some(slot)).ok_or("This browser cannot make a key."),
        };
        self.knock.set(Some(match visit {
            Ok(((replica, notes), slot)) => {
                Sitting::begin(self, slot, Role::Knocking, replica, notes).opener.set(open);
                set_timeout(json::rehearse, Duration::ZERO);
                Knock::Waiting
            }
            Err(reason) => Knock::Refused(reason.into()),
        }));
    }

    /// Takes the seat that the open slot has, if it has one. An `invitation` to the same table serves if that is gone.
    pub fn sit(self, slot: SlotId, playthrough: Playthrough, invitation: Option<Ticket>) {
        let Some(Pass { kept, mut notes, .. }) = Pass::of(&self.storage.slot(slot)) else { return };
        // An old link must not put out the one that works.
        if !notes.invitation.as_ref().is_some_and(|it| kept.company().is_current(it)) {
            notes.invitation = invitation.as_ref().map(|it| it.secret.clone()).or(notes.invitation);
        }
        let replica = Replica::restore(kept, Some(playthrough), device(), json::playthrough);
        let fallback = invitation.and_then(|it| first_visit(WayIn::Invitation(it)));
        let sitting = Sitting::begin(self, slot, Role::Open, replica, notes);
        sitting.fallback.set(fallback.map(|(replica, _)| replica));
    }

    /// The slot that has a place at this table.
    pub fn slot_at(self, is_meant: impl Fn(Ticket) -> bool) -> Option<SlotId> {
        let seat = |id| Pass::of(&self.storage.slot(id))?.kept.seat();
        self.storage.by_recency().into_iter().find(|&id| seat(id).is_some_and(&is_meant))
    }

    /// Sends the moves that were made offline in games that are not open.
    pub fn send_unsent(self) {
        let is_closed = |&id: &SlotId| self.storage.open_slot() != Some(id) && net::has_server();
        for slot in SlotId::all().filter(is_closed).map(|id| self.storage.slot(id)) {
            if let Some(Pass { kept, notes, is_ahead: true }) = Pass::of(&slot)
                && let Some(Ok(playthrough)) = slot.playthrough()
            {
                let replica =
                    Replica::restore(kept, Some(playthrough), device(), json::playthrough);
                Sitting::begin(self, slot.id, Role::Sending, replica, notes);
            }
        }
    }
}
