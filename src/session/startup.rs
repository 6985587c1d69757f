//! How a page arrives at its game: back from a reload, or through a link.

use super::context::{Picker, Session};
use super::link::Link;
use super::{address, deflate};
use crate::storage::{Note, Reader, SlotId, file};
use emberdeep_rules::Replay;
use leptos::{ev, prelude::*};
use wasm_bindgen_futures::spawn_local;

impl Session {
    /// Call from the root component, after `Storage` and `Controller` are provided.
    pub fn provide() -> Self {
        let session = Self::new();
        provide_context(session);
        spawn_local(async move {
            session.storage.refresh().await;
            session.resume().await;
            if let Some(fragment) = address::fragment().or_else(|| Note::Link.read()) {
                session.open_link(fragment).await;
            }
            session.is_ready.set(true);
        });
        window_event_listener(ev::hashchange, move |_| {
            if let Some(fragment) = address::fragment() {
                session.run(session.open_link(fragment));
            }
        });
        Effect::new(move || session.record_daily());
        // The title describes the latest game, which may be this visit's first.
        Effect::new(move || {
            let is_closed = session.controller.campaign().read().is_none();
            if is_closed && session.reader().is_none() && session.can_continue() {
                spawn_local(async move { _ = session.fetch_reader().await });
            }
        });
        session
    }

    /// Returns to whatever this tab showed before it was reloaded.
    async fn resume(self) {
        let filled = untrack(|| self.storage.by_recency());
        let (open, tutorial, replay) =
            (Note::Open.read(), Note::Tutorial.read(), Note::Replay.read());
        if filled.is_empty() && tutorial.is_none() && replay.is_none() {
            return;
        }
        let reader = self.fetch_reader().await;
        if let Some(id) = filled.into_iter().find(|id| Some(id.key()) == open) {
            self.resume_slot(id);
        } else if let Some(Ok(tutorial)) = tutorial.map(|text| reader.campaign(&text)) {
            self.controller.open(tutorial);
        }
        if let Some(Ok(replay)) = replay.map(|text| reader.replay(&text)) {
            self.show_replay(replay);
        }
    }

    fn resume_slot(self, id: SlotId) {
        let campaign = untrack(|| self.stored(id));
        self.storage.set_open(campaign.is_some().then_some(id));
        match campaign {
            Some(campaign) => self.controller.open(campaign),
            None => self.show(Picker::Saves),
        }
    }

    async fn open_link(self, fragment: String) {
        let Some(link) = Link::parse(&fragment) else { return };
        // Until it is started or dismissed, a reload finds the link: in a note, or else still in the address.
        if link.is_ok() && Note::Link.write(&fragment) {
            address::remove_fragment();
        }
        let refusal = match link {
            Ok(Link::Daily) => return self.show(Picker::Daily),
            Ok(Link::Seeded(challenge)) => {
                let picker = challenge.rank().map_or(Picker::Seed, |_| Picker::Expedition);
                self.invitation.set_value(Some(challenge));
                return self.show(picker);
            }
            Ok(Link::Replay(packed)) => match read_replay(self.fetch_reader().await, &packed).await
            {
                Ok(replay) => return self.watch(replay),
                Err(refusal) => refusal,
            },
            Err(refusal) => refusal,
        };
        self.close_picker();
        self.link_refusal.set(Some(refusal));
    }
}

async fn read_replay(reader: Reader, packed: &str) -> Result<Replay, String> {
    const BROKEN: &str =
        "It was cut short or altered on its way. Ask for it again, or for the replay as a file.";
    let unpacked = deflate::unpack(packed).await.map_err(|_| BROKEN)?;
    reader.replay(&file::text_of(&unpacked).await?).map_err(|error| error.to_string())
}
