//! Save slots. Every change lands in memory at once and is written to IndexedDB behind it, so
//! the game plays on, and can be exported, whatever the browser does.

mod crash;
mod database;
mod deadline;
pub mod file;
mod persistence;
mod slot;
mod status;
mod sync;
mod web;

pub use database::Fault;
pub use slot::{Slot, SlotId};
pub use status::SaveStatus;
pub use web::Note;

use emberdeep_rules::{Campaign, Mode};
use js_sys::Date;
use leptos::prelude::*;
use slot::Change;
use wasm_bindgen_futures::spawn_local;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveState {
    Nothing,
    Saving,
    Saved,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Storage {
    slots: RwSignal<Vec<Slot>>,
    /// Where `save` writes.
    open: RwSignal<Option<SlotId>>,
    /// The database could not be read when last tried.
    unavailable: RwSignal<bool>,
    persistent: RwSignal<bool>,
    worker: StoredValue<sync::Worker, LocalStorage>,
}

pub fn use_storage() -> Storage {
    expect_context()
}

impl Storage {
    /// Call from the root component: writes outlive every screen.
    pub fn provide() -> Self {
        let storage = Self {
            slots: RwSignal::new(SlotId::all().map(Slot::empty).collect()),
            open: RwSignal::new(None),
            unavailable: RwSignal::new(false),
            persistent: RwSignal::new(false),
            worker: StoredValue::new_local(sync::Worker::default()),
        };
        provide_context(storage);
        crash::report_panics(storage);
        storage.check_persistence(false);
        // The player may be coming back from another tab of the game.
        window_event_listener(leptos::ev::focus, move |_| storage.refresh_then(|| ()));
        storage
    }

    /// Records the open game's latest step.
    pub fn save(self, campaign: &Campaign) {
        if let Some(id) = self.open.get_untracked() {
            self.change(id, Change::Advance, Some(campaign));
        } else if matches!(campaign.mode(), Mode::Tutorial) {
            Note::Tutorial.write(&file::to_json(&campaign.save()).unwrap_or_default());
        }
    }

    /// Chooses where `save` writes, and what a reload returns to.
    pub fn set_open(self, id: Option<SlotId>) {
        self.open.set(id);
        Note::Tutorial.clear();
        match id {
            Some(id) => Note::Open.write(&id.key()),
            None => Note::Open.clear(),
        }
    }

    /// Puts a game in a slot in place of whatever was there.
    pub fn fill(self, id: SlotId, campaign: &Campaign) {
        self.change(id, Change::Replace, Some(campaign));
        self.check_persistence(true);
    }

    /// Stores a change to a game that is not open, such as a new name.
    pub fn amend(self, id: SlotId, campaign: &Campaign) {
        let played_at = self.slot(id).played_at;
        self.change(id, Change::Advance, Some(campaign));
        self.edit(id, |slot| slot.played_at = played_at);
    }

    /// Sets a damaged record aside and goes on from its backup.
    pub fn restore(self, id: SlotId) {
        if let Some(backup) = self.slot(id).good_backup() {
            self.change(id, Change::Restore, Some(&backup));
        }
    }

    pub fn delete(self, id: SlotId) {
        self.change(id, Change::Replace, None);
    }

    /// Drops this tab's copy, so that the next refresh brings the stored one.
    pub fn forget(self, id: SlotId) {
        self.edit(id, |slot| *slot = Slot::empty(id));
    }

    /// Keeps this tab's copy of a campaign beside the stored one. False if no slot is free.
    pub fn move_to_free_slot(self, from: SlotId) -> bool {
        let Some(to) = self.free_slot().filter(|&to| to != from) else { return false };
        let Slot { save, played_at, .. } = self.slot(from);
        self.edit(to, |slot| slot.change(Change::Replace, save, played_at));
        self.forget(from);
        if self.open.get_untracked() == Some(from) {
            self.set_open(Some(to));
        }
        self.retry();
        true
    }

    pub fn open_slot(self) -> Option<SlotId> {
        self.open.get()
    }

    pub fn slot(self, id: SlotId) -> Slot {
        self.slots
            .read()
            .iter()
            .find(|slot| slot.id == id)
            .cloned()
            .unwrap_or_else(|| Slot::empty(id))
    }

    pub fn free_slot(self) -> Option<SlotId> {
        let slots = self.slots.read();
        slots.iter().find(|slot| slot.id.is_campaign() && slot.save.is_none()).map(|slot| slot.id)
    }

    /// The campaign slot that was played last.
    pub fn latest(self) -> Option<SlotId> {
        let slots = self.slots.read();
        let filled = slots.iter().filter(|slot| slot.id.is_campaign() && slot.save.is_some());
        filled.max_by(|a, b| a.played_at.total_cmp(&b.played_at)).map(|slot| slot.id)
    }

    /// Each slot whose changes could not be written, and why.
    pub fn faults(self) -> Vec<(SlotId, Fault)> {
        let unavailable = self.is_unavailable().then_some(Fault::Unavailable);
        let fault = |slot: &Slot| Some((slot.id, slot.fault.or(slot.unwritten.and(unavailable))?));
        self.slots.read().iter().filter_map(fault).collect()
    }

    pub fn is_unavailable(self) -> bool {
        self.unavailable.get()
    }

    pub fn is_persistent(self) -> bool {
        self.persistent.get()
    }

    /// Downloads this tab's copy of a slot, whether or not it is written or readable.
    pub fn export(self, id: SlotId) {
        let slot = self.slot(id);
        let name = slot.campaign().and_then(Result::ok).map(|campaign| campaign.name().to_string());
        if let Some(save) = &slot.save {
            file::download(&name.unwrap_or_else(|| id.key()), save);
        }
    }

    fn state(self) -> SaveState {
        let slots = self.slots.read();
        if !self.faults().is_empty() {
            SaveState::Failed
        } else if slots.iter().any(|slot| slot.unwritten.is_some()) {
            SaveState::Saving
        } else if self.open.get().is_some() || self.latest().is_some() {
            SaveState::Saved
        } else {
            SaveState::Nothing
        }
    }

    fn unwritten_save(self) -> Option<String> {
        let open = self.open.try_get_untracked()??;
        let slots = self.slots.try_read_untracked()?;
        slots.iter().find(|slot| slot.id == open && slot.unwritten.is_some())?.save.clone()
    }

    fn change(self, id: SlotId, change: Change, campaign: Option<&Campaign>) {
        let save = campaign.and_then(|campaign| file::to_json(&campaign.save()));
        if campaign.is_some() && save.is_none() {
            return self.edit(id, |slot| slot.fault = Some(Fault::Refused));
        }
        self.edit(id, |slot| slot.change(change, save, Date::now()));
        self.flush();
    }

    fn edit(self, id: SlotId, edit: impl FnOnce(&mut Slot)) {
        if let Some(slot) = self.slots.write().iter_mut().find(|slot| slot.id == id) {
            edit(slot);
        }
    }

    fn check_persistence(self, ask: bool) {
        spawn_local(async move { self.persistent.set(persistence::is_persistent(ask).await) });
    }
}
