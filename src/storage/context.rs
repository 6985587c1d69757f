//! The slots and the profile as the rest of the app sees them.

use super::database::IndexedDb;
use super::note::Note;
use super::record::{Change, Fault};
use super::slot::Slot;
use super::slot_id::SlotId;
use super::slots::{Remedy, SaveState, Slots, Unresolved};
use super::sync::Syncer;
use super::{crash, json, persistence, ticket};
use emberdeep_rules::{Mode, Playthrough, Profile};
use js_sys::Date;
use leptos::{ev, prelude::*};
use std::{rc::Rc, time::Duration};
use wasm_bindgen_futures::spawn_local;

pub const DAY_MS: f64 = 86_400_000.0;

/// The wait before a database that did not answer is tried again.
const RECONNECT_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Storage {
    slots: RwSignal<Slots>,
    syncer: StoredValue<Rc<Syncer<IndexedDb>>, LocalStorage>,
    is_persistent: RwSignal<bool>,
}

pub fn use_storage() -> Storage {
    expect_context()
}

impl Storage {
    /// Call from the root component: writes outlive every screen.
    pub fn provide() -> Self {
        let slots = RwSignal::new(Slots::new(getrandom::u64().unwrap_or(Date::now() as u64)));
        let storage = Self {
            slots,
            syncer: StoredValue::new_local(Rc::new(Syncer::new(slots, IndexedDb::default()))),
            is_persistent: RwSignal::new(false),
        };
        provide_context(storage);
        crash::report_panics(move || storage.unwritten_save());
        storage.check_persistence(false);
        storage.reconnect_when_cut_off();
        storage.warn_before_closing_unsaved();
        storage.note_open_slot();
        // The player may be coming back from another tab of the game.
        window_event_listener(ev::focus, move |_| storage.refresh_soon());
        window_event_listener(ev::storage, move |event| {
            let mut followed = Note::EARLIER_RESULTS.into_iter().chain([Note::ProfileLength]);
            if followed.any(|note| event.key().as_deref() == Some(note.key())) {
                storage.refresh_soon();
            }
        });
        storage
    }

    /// Records the open game's latest step.
    pub fn save(self, playthrough: &Playthrough) {
        if let Some(id) = untrack(|| self.open_slot()) {
            self.advance(id, playthrough, None);
        } else if matches!(playthrough.mode(), Mode::Tutorial) {
            Note::Tutorial.write(&json::to_text(&playthrough.save()).unwrap_or_default());
        }
    }

    /// Records a step of a slot's game, with its ticket if it is online.
    pub fn advance(self, id: SlotId, playthrough: &Playthrough, ticket: Option<&str>) {
        self.play(id, Change::Advance, playthrough, ticket, Date::now());
    }

    /// Chooses where `save` writes, and what a reload returns to.
    pub fn set_open(self, id: Option<SlotId>) {
        self.slots.write().open = id;
        Note::Tutorial.clear();
        if id.is_none() {
            Note::Open.clear();
        }
    }

    /// Counts a game as the one played last, before any step is taken in it.
    pub fn mark_played(self, id: SlotId) {
        self.slots.write().reopen(id, Date::now());
        self.flush();
    }

    /// Puts a game in a slot in place of whatever was there.
    pub fn fill(
        self,
        id: SlotId,
        playthrough: &Playthrough,
        ticket: Option<&str>,
        played_at: Option<f64>,
    ) {
        self.play(id, Change::Replace, playthrough, ticket, played_at.unwrap_or_else(Date::now));
        self.check_persistence(true);
    }

    /// Stores a change that is not play, such as a new name.
    pub fn amend(self, id: SlotId, playthrough: &Playthrough) {
        if let Some(save) = self.text_of(id, playthrough) {
            self.slots.write().change(id, Change::Advance, Some(save));
            self.flush();
        }
    }

    /// Sets a damaged record aside and goes on from its backup.
    pub fn restore(self, id: SlotId, backup: &Playthrough) {
        let text = self.slots.read_untracked()[id].backup.clone().unwrap_or_default();
        self.play(id, Change::Restore, backup, ticket::of(&text), Date::now());
    }

    pub fn delete(self, id: SlotId) {
        self.slots.write().change(id, Change::Replace, None);
        self.flush();
    }

    /// Merges lines into the profile, and returns those that were new to it.
    pub fn add_to_profile(self, lines: &Profile) -> Profile {
        let new = lines.without(&self.slots.read_untracked().profile());
        if !new.is_empty() {
            self.slots.write().earnings.add(&new);
            self.flush();
        }
        new
    }

    /// Reads what other tabs have written, and writes what this one has not.
    /// It does not wait for a database that has stopped answering.
    pub async fn refresh(self) {
        let is_cut_off = self.slots.read_untracked().is_cut_off();
        if is_cut_off {
            self.refresh_soon();
        } else {
            self.synchronise().await;
        }
        self.be_ready_to_read(SlotId::all()).await;
    }

    pub fn refresh_soon(self) {
        spawn_local(async move { self.synchronise().await });
    }

    /// Settles a slot that another tab has written.
    pub async fn resolve(self, id: SlotId, remedy: Remedy) -> Result<(), Unresolved> {
        json::ready().await;
        self.syncer.get_value().resolve(id, remedy).await
    }

    pub fn open_slot(self) -> Option<SlotId> {
        self.slots.read().open
    }

    pub fn slot(self, id: SlotId) -> Slot {
        self.slots.read()[id].clone()
    }

    pub fn profile(self) -> Profile {
        self.slots.read().profile()
    }

    /// Why lines that belong to no game are not saved.
    pub fn profile_fault(self) -> Option<Fault> {
        self.slots.read().earnings.fault
    }

    pub fn free_slot(self) -> Option<SlotId> {
        self.slots.read().free()
    }

    /// One whose game is over will do.
    pub fn free_table(self) -> Option<SlotId> {
        let slots = self.slots.read();
        let empty = SlotId::tables().find(|&id| slots[id].save.is_none());
        empty.or_else(|| SlotId::tables().find(|&id| slots[id].is_free() && slots.open != Some(id)))
    }

    /// Names the slot, if any, whose moves are all reaching its table.
    pub fn set_mirrored(self, id: Option<SlotId>) {
        if self.slots.read_untracked().mirrored != id {
            self.slots.write().mirrored = id;
        }
    }

    /// The filled slots, from the one played last.
    pub fn by_recency(self) -> Vec<SlotId> {
        self.slots.read().by_recency()
    }

    pub fn state_of(self, id: SlotId) -> SaveState {
        self.slots.read().state_of(id)
    }

    pub fn state_of_all(self) -> SaveState {
        self.slots.read().state_of_all()
    }

    /// Each slot that is not saved, and why, starting with the open one.
    pub fn faults(self) -> Vec<(SlotId, Fault)> {
        self.slots.read().faults()
    }

    pub fn has_unsaved_work(self) -> bool {
        SlotId::all()
            .any(|id| matches!(self.state_of(id), SaveState::Saving | SaveState::Failed(_)))
    }

    pub fn is_unavailable(self) -> bool {
        self.slots.read().is_unavailable()
    }

    pub fn is_persistent(self) -> bool {
        self.is_persistent.get()
    }

    fn play(
        self,
        id: SlotId,
        change: Change,
        playthrough: &Playthrough,
        ticket: Option<&str>,
        now: f64,
    ) {
        let Some(save) = self.text_of(id, playthrough) else { return };
        let save = ticket::attach(save, ticket);
        self.slots.update(|slots| {
            slots.play(id, change, Some(save), now);
            slots.note_discoveries(id, playthrough);
            if SlotId::COUNTED.contains(&id) || id.is_table() && playthrough.day().is_none() {
                slots[id]
                    .earned
                    .merge(&Profile::earned_by(playthrough).dated((now / DAY_MS) as u32));
            }
        });
        self.flush();
    }

    async fn synchronise(self) {
        self.syncer.get_value().refresh().await;
        self.be_ready_to_read(SlotId::COUNTED.into_iter()).await;
        self.add_to_profile(&self.earlier_results());
    }

    async fn be_ready_to_read(self, mut slots: impl Iterator<Item = SlotId>) {
        if slots.any(|id| self.slots.read_untracked()[id].save.is_some()) {
            json::ready().await;
        }
    }

    /// What earlier releases have left, and one that is open in another tab may still add to: their notes, and then
    /// any game that ended without its note being written.
    fn earlier_results(self) -> Profile {
        let notes = Note::EARLIER_RESULTS.map(|note| note.read().unwrap_or_default());
        let mut results = Profile::read(&notes.join("\n"));
        let slots = self.slots.read_untracked();
        for id in SlotId::COUNTED.into_iter().filter(|&id| slots[id].unwritten.is_none()) {
            if let Some(Ok(playthrough)) = slots[id].playthrough() {
                results.merge(&Profile::earned_by(&playthrough));
            }
        }
        results
    }

    /// A game that cannot be put into words is not saved, and says so.
    fn text_of(self, id: SlotId, playthrough: &Playthrough) -> Option<String> {
        let text = json::to_text(&playthrough.save());
        if text.is_none() {
            self.slots.write()[id].fault = Some(Fault::Refused);
        }
        text
    }

    fn flush(self) {
        spawn_local(async move { self.syncer.get_value().flush().await });
    }

    fn unwritten_save(self) -> Option<String> {
        let slots = self.slots.try_read_untracked()?;
        let slot = &slots[slots.open?];
        slot.unwritten.and(slot.save.as_deref()).map(ticket::without)
    }

    fn check_persistence(self, ask: bool) {
        spawn_local(async move { self.is_persistent.set(persistence::is_persistent(ask).await) });
    }

    fn reconnect_when_cut_off(self) {
        let is_trying = RwSignal::new(false);
        Effect::new(move || {
            if self.slots.read().is_cut_off() && !is_trying.get() {
                is_trying.set(true);
                let reconnect = async move {
                    self.synchronise().await;
                    is_trying.set(false);
                };
                set_timeout(move || spawn_local(reconnect), RECONNECT_AFTER);
            }
        });
    }

    /// Listens only while it has to: the listener keeps a page out of some browsers' back-forward cache.
    fn warn_before_closing_unsaved(self) {
        let is_unsaved = Memo::new(move |_| !self.faults().is_empty());
        Effect::new(move || {
            if is_unsaved.get() {
                let warning = window_event_listener(leptos::ev::beforeunload, |event| {
                    event.prevent_default();
                    // Chrome before 119 asks only if this is set.
                    event.set_return_value("Not saved");
                });
                on_cleanup(move || warning.remove());
            }
        });
    }

    /// An effect, because a write can move the open game to another slot.
    fn note_open_slot(self) {
        let open = Memo::new(move |_| self.open_slot());
        Effect::new(move || {
            if let Some(id) = open.get() {
                Note::Open.write(&id.key());
            }
        });
    }
}
