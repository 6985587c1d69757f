//! Making, joining and leaving tables.

use emberdeep_protocol::{Code, TableId, Ticket, routes};
use emberdeep_rules::{Playthrough, StudyCommand};
use leptos::prelude::*;

use super::actions::SIT;
use super::context::{NewGame, Picker, Session};
use crate::overlays::{self, Panel};
use crate::platform::late::Late;
use crate::storage::{SlotId, json};
use crate::table::{Knock, Pass, Table, WayIn, net};

pub(super) static SEND_UNSENT: Late<fn(Table)> = Late::new();
static VISIT: Late<fn(Session, WayIn)> = Late::new();

pub fn link() {
    VISIT.fill(Session::knock);
    SIT.fill(Table::sit);
    SEND_UNSENT.fill(Table::send_unsent);
}

/// An invited page shakes hands with the server while the tables' code is still on its way.
pub(super) async fn dial_ahead() {
    if net::is_invited() {
        net::load().await.dial_ahead(&routes::socket(false));
    }
}

impl Session {
    /// Whether the game that is being set up is for a table.
    pub fn is_gathering(self) -> bool {
        self.is_gathering.get()
    }

    /// False, and the player is told why, if there can be no table.
    pub fn set_gathering(self, is_gathering: bool) -> bool {
        let is_possible = !is_gathering || net::has_server();
        if !is_possible {
            self.table.knock.set(Some(Knock::Refused(net::NO_SERVER.into())));
        }
        self.is_gathering.set(is_gathering);
        is_possible
    }

    /// Makes a table of a new game, and opens it.
    pub fn gather(self, playthrough: Playthrough) {
        self.visit(WayIn::Found { playthrough: Box::new(playthrough), is_gathering: true });
    }

    pub fn join_by_code(self, code: Code) {
        self.visit(WayIn::Code(code));
    }

    /// Makes a table of a slot's game, which stays in that slot. One for friends is opened, with its invitation.
    pub fn put_online(self, id: SlotId, is_gathering: bool) {
        self.after_refresh(move || {
            let is_offline = self.storage.slot(id).ticket().is_none();
            let Some(playthrough) = self.stored(id).filter(|_| is_offline) else { return };
            let open = move |playthrough| {
                self.present(Some(id), playthrough);
                // Once the screen is there to be under it.
                request_animation_frame(|| overlays::open_panel(Panel::Seats));
            };
            let way = WayIn::Found { playthrough: Box::new(playthrough), is_gathering };
            self.table.knock_at(way, Some(id), is_gathering.then(|| Box::new(open) as _));
        });
    }

    /// Plays this device's copy of a table as an ordinary save. The table keeps its place, unless it `is_gone`.
    pub fn carry_on_alone(self, id: SlotId, is_gone: bool) {
        untrack(|| {
            let (Some(pass), Some(mut playthrough)) =
                (Pass::of(&self.storage.slot(id)), self.stored(id))
            else {
                return;
            };
            let bots = pass.kept.company().heroes_of(None, &playthrough);
            if !bots.is_empty() {
                _ = playthrough.apply(StudyCommand::SetCompanions(bots));
            }
            if is_gone {
                self.table.leave();
                self.storage.advance(id, &playthrough, None);
                self.present(Some(id), playthrough);
            } else {
                self.find_slot(NewGame { playthrough, ticket: None, play: true, played_at: None });
            }
        });
    }

    /// One who has a place at that table returns to it.
    pub(super) fn accept(self, invitation: Ticket) {
        self.after_refresh(move || {
            match self.table.slot_at(|seat| seat.table == invitation.table) {
                Some(id) => self.open_invited(id, Some(invitation)),
                None => self.visit(WayIn::Invitation(invitation)),
            }
        });
    }

    pub(super) fn take_own_seat(self, seat: Ticket) {
        self.after_refresh(move || match self.table.slot_at(|held| held == seat) {
            Some(id) => self.open_invited(id, None),
            None => self.visit(WayIn::Seat(seat)),
        });
    }

    /// From a notification, or a code that is typed again.
    pub fn return_to(self, table: TableId) {
        self.after_refresh(move || match self.table.slot_at(|seat| seat.table == table) {
            Some(id) => self.open_invited(id, None),
            None => self.show(Picker::Saves),
        });
    }

    fn visit(self, way: WayIn) {
        self.run(async move { VISIT.arrival().await(self, way) });
    }

    fn knock(self, way: WayIn) {
        self.after_refresh(move || {
            let slot = self.storage.free_table();
            let open = move |playthrough| self.present(slot, playthrough);
            self.table.knock_at(way, slot, Some(Box::new(open)));
        });
    }

    fn after_refresh(self, act: impl FnOnce() + 'static) {
        self.run(async move {
            json::ready().await;
            self.storage.refresh().await;
            untrack(act);
        });
    }
}
