//! How a page arrives at its game: back from a reload, or through a link.

use super::context::{Picker, Session};
use super::link::Link;
use super::tables::{self, SEND_UNSENT};
use super::{address, copy};
use crate::platform::late::Late;
use crate::storage::{Note, SlotId, json};
use emberdeep_rules::unpack_link;
use leptos::{ev, prelude::*};
use wasm_bindgen_futures::spawn_local;

static OPEN_LINK: Late<fn(Session, String)> = Late::new();

pub fn link() {
    OPEN_LINK.fill(Session::open_link);
    tables::link();
    copy::link();
}

impl Session {
    /// Call from the root component, after `Storage` and `Controller` are provided.
    pub fn provide() -> Self {
        let session = Self::new();
        provide_context(session);
        spawn_local(tables::dial_ahead());
        spawn_local(async move {
            session.storage.refresh().await;
            session.start_copying().await;
            if [Note::Tutorial, Note::Replay].into_iter().any(|note| note.read().is_some()) {
                json::ready().await;
            }
            session.resume();
            if let Some(fragment) = waiting_link() {
                OPEN_LINK.arrival().await(session, fragment);
            }
            session.is_ready.set(true);
            if untrack(|| SlotId::all().any(|id| session.storage.slot(id).ticket().is_some())) {
                let send_unsent = SEND_UNSENT.arrival().await;
                untrack(|| send_unsent(session.table));
            }
        });
        session.copy_each_change();
        window_event_listener(ev::hashchange, move |_| {
            // Until then the start-up above has it to open.
            if let Some(fragment) = address::fragment().filter(|_| session.is_ready.get_untracked())
            {
                session.open_link_soon(fragment);
            }
        });
        session
    }

    /// Returns to whatever this tab showed before it was reloaded.
    fn resume(self) {
        let (filled, open) = (untrack(|| self.storage.by_recency()), Note::Open.read());
        if let Some(id) = filled.into_iter().find(|id| Some(id.key()) == open) {
            self.resume_slot(id);
        } else if let Some(Ok(tutorial)) =
            Note::Tutorial.read().map(|text| json::playthrough(&text))
        {
            self.controller.open(tutorial);
        }
        if let Some(Ok(replay)) = Note::Replay.read().map(|text| json::replay(&text)) {
            self.show_replay(replay);
        }
    }

    fn resume_slot(self, id: SlotId) {
        let playthrough = untrack(|| self.stored(id));
        self.storage.set_open(playthrough.is_some().then_some(id));
        match playthrough {
            Some(playthrough) => {
                self.controller.open(playthrough);
                self.sit(id, None);
            }
            None => self.show(Picker::Saves),
        }
    }

    pub(super) fn open_waiting_link(self) {
        if let Some(fragment) = waiting_link() {
            self.open_link_soon(fragment);
        }
    }

    fn open_link_soon(self, fragment: String) {
        spawn_local(async move { OPEN_LINK.arrival().await(self, fragment) });
    }

    fn open_link(self, fragment: String) {
        let Some(link) = Link::parse(&fragment) else { return };
        // Until it is started or dismissed, a reload finds the link: in a note, or else still in the address.
        if link.is_ok() && Note::Link.write(&fragment) {
            address::remove_fragment();
        }
        let refusal = match link {
            // The link waits until the player has left.
            Ok(ref link) if !matches!(link, Link::Replay(_)) && self.asks_before_leaving() => {
                return;
            }
            Ok(Link::Invitation(ticket)) => return self.accept(ticket),
            Ok(Link::Seat(ticket)) => return self.take_own_seat(ticket),
            Ok(Link::Return(table)) => return self.return_to(table),
            Ok(Link::Daily) => return self.show(Picker::Daily),
            Ok(Link::Seeded(seeded)) => {
                let picker = seeded.rank().map_or(Picker::Seed, |_| Picker::Expedition);
                self.invitation.set_value(Some(seeded));
                return self.show(picker);
            }
            Ok(Link::Replay(data)) => match unpack_link(&data).and_then(|text| json::replay(&text))
            {
                Ok(replay) => return self.watch(replay),
                Err(error) => error.to_string(),
            },
            Err(refusal) => refusal,
        };
        self.close_picker();
        self.link_refusal.set(Some(refusal));
    }
}

fn waiting_link() -> Option<String> {
    address::fragment().or_else(|| Note::Link.read())
}
