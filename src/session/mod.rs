//! Which game is open: joins the slots of `storage` to the `controller`, through reloads and links.

pub mod daily_history;
mod deflate;
mod dialogs;
pub mod link;
mod notices;

pub use dialogs::SessionDialogs;
pub use notices::{SaveNotices, SessionNotices};

use crate::play::{Controller, use_controller};
use crate::session::daily_history::DailyHistory;
use crate::storage::{Note, SlotId, Storage, file, use_storage};
use emberdeep_rules::{Campaign, Challenge, Mode, Replay};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// A dialog for choosing a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picker {
    Saves,
    Daily,
    Seed,
}

/// A game on its way into a slot.
#[derive(Clone)]
pub struct Arrival {
    pub campaign: Campaign,
    /// Whether to play it at once, rather than only store it.
    pub play: bool,
}

#[derive(Clone, Copy)]
pub struct Session {
    storage: Storage,
    controller: Controller,
    ready: RwSignal<bool>,
    picker: RwSignal<Option<Picker>>,
    /// Waits for the player to say which game it may replace.
    homeless: RwSignal<Option<Arrival>>,
    /// The slot that the last import filled.
    imported: RwSignal<Option<SlotId>>,
    /// The game that a link offers.
    invitation: StoredValue<Option<Challenge>>,
    bad_link: RwSignal<Option<String>>,
    replay: RwSignal<Option<Replay>>,
    /// The game to return to after the replay.
    behind_replay: StoredValue<Option<Campaign>>,
}

pub fn use_session() -> Session {
    expect_context()
}

impl Session {
    /// Call from the root component, after `Storage` and `Controller` are provided.
    pub fn provide() -> Self {
        let session = Self {
            storage: use_storage(),
            controller: use_controller(),
            ready: RwSignal::new(false),
            picker: RwSignal::new(None),
            homeless: RwSignal::new(None),
            imported: RwSignal::new(None),
            invitation: StoredValue::new(None),
            bad_link: RwSignal::new(None),
            replay: RwSignal::new(None),
            behind_replay: StoredValue::new(None),
        };
        provide_context(session);
        DailyHistory::provide(session.controller.campaign());
        session.storage.refresh_then(move || {
            session.resume();
            spawn_local(async move {
                session.follow_link().await;
                session.ready.set(true);
            });
        });
        window_event_listener(leptos::ev::hashchange, move |_| spawn_local(session.follow_link()));
        session
    }

    /// False until the saves are read and the game that a reload interrupted is open again.
    pub fn ready(self) -> bool {
        self.ready.get()
    }

    /// Plays a new game, asking first if another would have to make way.
    pub fn start(self, campaign: Campaign) {
        self.receive(Arrival { campaign, play: true });
    }

    /// Stores a campaign from a file. Other kinds of game have no card to wait on, so they start.
    pub fn import(self, campaign: Campaign) {
        let play = !matches!(campaign.mode(), Mode::Campaign);
        self.receive(Arrival { campaign, play });
    }

    pub fn can_continue(self) -> bool {
        self.storage.latest().is_some()
    }

    pub fn latest(self) -> Option<Campaign> {
        self.storage.slot(self.storage.latest()?).campaign()?.ok()
    }

    pub fn continue_latest(self) {
        if let Some(id) = self.storage.latest() {
            self.play(id);
        }
    }

    /// Plays a slot as it now stands in the database.
    pub fn play(self, id: SlotId) {
        self.storage.refresh_then(move || self.open_slot(id));
    }

    /// Closes the game, for the title.
    pub fn leave(self) {
        self.forget_replay();
        self.storage.set_open(None);
        self.controller.close();
        self.storage.refresh_then(|| ());
    }

    pub fn show(self, picker: Picker) {
        self.imported.set(None);
        self.picker.set(Some(picker));
        self.storage.refresh_then(|| ());
    }

    pub fn close_picker(self) {
        self.picker.set(None);
    }

    pub fn imported(self) -> Option<SlotId> {
        self.imported.get()
    }

    pub fn take_invitation(self) -> Option<Challenge> {
        self.invitation.write_value().take()
    }

    pub fn watch(self, replay: Replay) {
        Note::Replay.write(&file::to_json(&replay.save()).unwrap_or_default());
        Note::ReplayStep.clear();
        self.show_replay(replay);
    }

    pub fn is_watching(self) -> bool {
        self.replay.read().is_some()
    }

    pub fn replay(self) -> Option<Replay> {
        self.replay.get()
    }

    pub fn stop_watching(self) {
        let behind = self.behind_replay.write_value().take();
        self.forget_replay();
        self.controller.close();
        if let Some(campaign) = behind {
            self.controller.open(campaign);
        }
    }

    /// Stores a game in place of whatever the slot holds.
    pub fn settle(self, id: SlotId, Arrival { campaign, play }: Arrival) {
        self.homeless.set(None);
        self.storage.fill(id, &campaign);
        if play {
            self.open(Some(id), campaign);
        } else {
            self.imported.set(Some(id));
        }
    }

    fn receive(self, arrival: Arrival) {
        if matches!(arrival.campaign.mode(), Mode::Tutorial) {
            self.open(None, arrival.campaign.clone());
            return self.storage.save(&arrival.campaign);
        }
        match SlotId::suited_to(&arrival.campaign)
            .into_iter()
            .find(|&id| self.storage.slot(id).is_vacant())
        {
            Some(id) => self.settle(id, arrival),
            None => self.homeless.set(Some(arrival)),
        }
    }

    fn open_slot(self, id: SlotId) {
        match untrack(|| self.storage.slot(id)).campaign() {
            Some(Ok(campaign)) => self.open(Some(id), campaign),
            // The slot's card says what is wrong, and what can be done.
            _ => {
                self.leave();
                self.show(Picker::Saves);
            }
        }
    }

    fn open(self, id: Option<SlotId>, campaign: Campaign) {
        self.forget_replay();
        self.close_picker();
        self.storage.set_open(id);
        self.controller.open(campaign);
    }

    fn show_replay(self, replay: Replay) {
        if self.replay.read_untracked().is_none() {
            self.behind_replay.set_value(self.controller.campaign().get_untracked());
        }
        self.close_picker();
        self.replay.set(Some(replay));
    }

    fn forget_replay(self) {
        Note::Replay.clear();
        self.behind_replay.set_value(None);
        if self.replay.read_untracked().is_some() {
            self.replay.set(None);
        }
    }

    /// Returns to whatever this tab showed before it was reloaded.
    fn resume(self) {
        let replay = Note::Replay.read();
        let open = Note::Open.read();
        let is_stored = |id| untrack(|| self.storage.slot(id)).save.is_some();
        if let Some(id) = SlotId::all().find(|&id| Some(id.key()) == open && is_stored(id)) {
            self.open_slot(id);
        } else if let Some(Ok(tutorial)) = Note::Tutorial.read().as_deref().map(file::read_campaign)
        {
            self.start(tutorial);
        }
        if let Some(text) = replay
            && let Ok(replay) = file::read_replay(&text)
        {
            Note::Replay.write(&text);
            self.show_replay(replay);
        }
    }

    async fn follow_link(self) {
        match link::take_from_address().await {
            None => {}
            Some(Ok(link::Link::Daily)) => self.show(Picker::Daily),
            Some(Ok(link::Link::Seeded(challenge))) => {
                self.invitation.set_value(Some(challenge));
                self.show(Picker::Seed);
            }
            Some(Ok(link::Link::Replay(replay))) => self.watch(*replay),
            Some(Err(cause)) => self.bad_link.set(Some(cause)),
        }
    }
}
