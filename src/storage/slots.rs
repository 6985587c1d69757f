//! This tab's copy of every slot and the profile, and how they stand against the database. Nothing here waits.

use super::earnings::Earnings;
use super::record::{Change, Fault, Record, SlotWrite, Stored, is_unseen};
use super::slot::Slot;
use super::slot_id::SlotId;
use emberdeep_rules::{Playthrough, Profile};
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    Nothing,
    Saving,
    Saved,
    Failed(Fault),
}

/// What to do about a slot that another tab has written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    /// Drop this tab's copy.
    TakeNewer,
    /// Move this tab's copy to a free slot.
    KeepBoth,
}

/// Why a [`Remedy`] was not applied. This tab's copy stays in each case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unresolved {
    /// The other tab's game has since been deleted.
    NothingNewer,
    NoFreeSlot,
    Unreadable,
}

pub struct Slots {
    /// In the order of [`SlotId::all`].
    slots: Vec<Slot>,
    pub earnings: Earnings,
    /// The game in play, which a read never replaces.
    pub open: Option<SlotId>,
    /// A slot whose every move is reaching its table, so that nothing is lost if another tab keeps the slot.
    pub mirrored: Option<SlotId>,
    /// Starts every revision that this tab writes.
    tab: String,
    writes: u32,
    has_been_read: bool,
    last_read_failed: bool,
}

impl Slots {
    /// `tab` must differ from every other tab's, past and present.
    pub fn new(tab: u64) -> Self {
        Self {
            slots: SlotId::all().map(|id| Slot::from_stored(id, Stored::default())).collect(),
            earnings: Earnings::default(),
            open: None,
            mirrored: None,
            tab: format!("{tab}:"),
            writes: 0,
            has_been_read: false,
            last_read_failed: false,
        }
    }

    pub fn free(&self) -> Option<SlotId> {
        SlotId::campaigns().find(|&id| self[id].save.is_none())
    }

    /// The filled slots, from the one played last.
    pub fn by_recency(&self) -> Vec<SlotId> {
        let mut filled: Vec<_> = self.slots.iter().filter(|slot| slot.save.is_some()).collect();
        filled.sort_by(|a, b| a.order.total_cmp(&b.order));
        filled.into_iter().rev().map(|slot| slot.id).collect()
    }

    pub fn has_been_read(&self) -> bool {
        self.has_been_read
    }

    /// Whether the database has so far refused to be read at all.
    pub fn is_unavailable(&self) -> bool {
        self.last_read_failed && !self.has_been_read
    }

    /// Whether the last read or write found no database to talk to.
    pub fn is_cut_off(&self) -> bool {
        let mut faults = self.slots.iter().map(|slot| slot.fault).chain([self.earnings.fault]);
        self.last_read_failed || faults.any(|fault| fault == Some(Fault::Unavailable))
    }

    /// A game's result waits for its write, since only that shows whether another tab has played further.
    /// If the browser will not store it, it counts for as long as this tab is open.
    pub fn profile(&self) -> Profile {
        let mut profile = self.earnings.stored.clone();
        profile.merge(&self.earnings.unwritten);
        for (id, _) in self.faults().into_iter().filter(|&(_, fault)| fault != Fault::Stale) {
            profile.merge(&self[id].earned);
        }
        profile
    }

    /// The feats and cards that the slot's next write is to add to the profile. Any result is noted afresh.
    pub fn note_discoveries(&mut self, id: SlotId, playthrough: &Playthrough) {
        let mut earned = std::mem::take(&mut self[id].earned).lore();
        earned.merge(&self.earnings.stored.discoveries(playthrough));
        self[id].earned = earned;
    }

    pub fn mark_profile_stored(&mut self, stored: Profile) {
        for slot in &mut self.slots {
            slot.earned = slot.earned.without(&stored);
        }
        self.earnings.mark_stored(stored);
    }

    fn state_of_profile(&self) -> SaveState {
        match self.earnings.fault {
            Some(fault) => SaveState::Failed(fault),
            None if self.is_unavailable() => SaveState::Nothing,
            None if !self.earnings.unwritten.is_empty() => SaveState::Saving,
            None if !self.earnings.stored.is_empty() => SaveState::Saved,
            None => SaveState::Nothing,
        }
    }

    pub fn state_of(&self, id: SlotId) -> SaveState {
        let slot = &self[id];
        match (slot.fault, slot.unwritten) {
            (Some(Fault::Stale), _) if self.mirrored == Some(id) => SaveState::Saved,
            (Some(fault), _) => SaveState::Failed(fault),
            (None, Some(_)) if self.is_unavailable() => SaveState::Failed(Fault::Unavailable),
            (None, Some(_)) => SaveState::Saving,
            (None, None) if slot.revision.is_some() => SaveState::Saved,
            (None, None) => SaveState::Nothing,
        }
    }

    /// The worst state of any slot, or of the profile.
    pub fn state_of_all(&self) -> SaveState {
        let urgency = |state: &SaveState| match state {
            SaveState::Nothing => 0,
            SaveState::Saved => 1,
            SaveState::Saving => 2,
            SaveState::Failed(_) => 3,
        };
        let states = SlotId::all().map(|id| self.state_of(id)).chain([self.state_of_profile()]);
        states.max_by_key(urgency).unwrap_or(SaveState::Nothing)
    }

    /// Each slot that is not saved, and why, starting with the open one.
    pub fn faults(&self) -> Vec<(SlotId, Fault)> {
        let others = SlotId::all().filter(|&id| Some(id) != self.open);
        let fault = |id| match self.state_of(id) {
            SaveState::Failed(fault) => Some((id, fault)),
            _ => None,
        };
        self.open.into_iter().chain(others).filter_map(fault).collect()
    }

    /// Changes a slot, and makes it the one played last.
    pub fn play(&mut self, id: SlotId, change: Change, save: Option<String>, now: f64) {
        // Following the clock where it can keeps this tab in step with others whose writes it has not read.
        let order = self.slots.iter().map(|slot| slot.order + 1.0).fold(now, f64::max);
        self.change(id, change, save);
        let slot = &mut self[id];
        (slot.played_at, slot.order) = (now, order);
    }

    /// A game that goes before its result is written leaves the result behind, unless it was overtaken.
    pub fn change(&mut self, id: SlotId, change: Change, save: Option<String>) {
        if change == Change::Replace {
            let earned = std::mem::take(&mut self[id].earned);
            if !self[id].is_stale() {
                self.earnings.add(&earned);
            }
        }
        self[id].change(change, save);
    }

    /// Makes a slot the one played last, if it is not already.
    pub fn reopen(&mut self, id: SlotId, now: f64) {
        if self.by_recency().first() != Some(&id) {
            self.play(id, Change::Reopen, self[id].save.clone(), now);
        }
    }

    pub fn mark_read_failed(&mut self) {
        self.last_read_failed = true;
    }

    /// Takes in a read of every slot. The open game and unwritten changes are kept.
    pub fn merge(&mut self, read: &[Stored]) {
        (self.has_been_read, self.last_read_failed) = (true, false);
        for (slot, stored) in self.slots.iter_mut().zip(read) {
            if slot.unwritten.is_none() && self.open != Some(slot.id) {
                *slot = Slot::from_stored(slot.id, stored.clone());
            } else if let Some(record) = &stored.current {
                let base = slot.revision.as_deref();
                if base.is_some() && is_unseen(&record.revision, base, &self.tab) {
                    slot.fault = Some(Fault::Stale);
                }
            } else {
                slot.revision = None;
                // The game that stood in the way has been deleted.
                if slot.is_stale() {
                    (slot.fault, slot.unwritten) = (None, Some(Change::Replace));
                }
            }
        }
    }

    /// Settles a stale slot against a read that has just been merged.
    pub fn resolve(
        &mut self,
        id: SlotId,
        remedy: Remedy,
        read: &[Stored],
    ) -> Result<(), Unresolved> {
        let newer = read.get(place_of(id)).filter(|stored| stored.current.is_some());
        let newer = Slot::from_stored(id, newer.ok_or(Unresolved::NothingNewer)?.clone());
        if remedy == Remedy::KeepBoth {
            let free = SlotId::campaigns().find(|&to| to != id && self[to].save.is_none());
            let to = free.ok_or(Unresolved::NoFreeSlot)?;
            let Slot { save, played_at, .. } = std::mem::replace(&mut self[id], newer);
            self.play(to, Change::Replace, save, played_at);
            if self.open == Some(id) {
                self.open = Some(to);
            }
        } else {
            self[id] = newer;
        }
        Ok(())
    }

    /// With what it adds to the profile. `None` if there is nothing to write, or the slot is known to be stale.
    pub fn next_write(&mut self, id: SlotId) -> Option<(SlotWrite, Profile)> {
        let change = self[id].unwritten.filter(|_| !self[id].is_stale())?;
        self.writes = self.writes.wrapping_add(1);
        let Slot { revision: base, played_at, order, save, .. } = &self[id];
        let revision = match (change, base) {
            (Change::Reopen, Some(base)) => base.clone(),
            _ => format!("{}{}", self.tab, self.writes),
        };
        let record = |save| Record { revision, played_at: *played_at, order: *order, save };
        let record = save.clone().map(record);
        let mut earned = self[id].earned.clone();
        // The game that is replaced may be the last trace of one of these.
        if change == Change::Replace {
            earned.merge(&self.earnings.unwritten);
        }
        let (tab, base) = (self.tab.clone(), base.clone());
        Some((SlotWrite { slot: id, change, tab, base, record }, earned))
    }
}

fn place_of(id: SlotId) -> usize {
    SlotId::all().position(|other| other == id).unwrap_or_default()
}

impl Index<SlotId> for Slots {
    type Output = Slot;

    fn index(&self, id: SlotId) -> &Slot {
        &self.slots[place_of(id)]
    }
}

impl IndexMut<SlotId> for Slots {
    fn index_mut(&mut self, id: SlotId) -> &mut Slot {
        &mut self.slots[place_of(id)]
    }
}
