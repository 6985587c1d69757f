//! Keeps this tab's slots and profile and the database in step, one job at a time.

use super::record::{Fault, SlotWrite, Stored};
use super::slot_id::SlotId;
use super::slots::{Remedy, Slots, Unresolved};
use async_lock::Mutex;
use emberdeep_rules::Profile;
use leptos::prelude::*;
use std::cell::Cell;

pub trait Database {
    /// Every slot, in the order of [`SlotId::all`], and the profile.
    async fn read(&self) -> Result<(Vec<Stored>, Profile), Fault>;
    /// Makes all of [`SlotWrite::edits`] and merges `earned` into the profile, or does none of it.
    /// Returns the profile, unless nothing was earned.
    async fn write(
        &self,
        write: Option<&SlotWrite>,
        earned: &Profile,
    ) -> Result<Option<Profile>, Fault>;
}

/// A job writes the slots as they stand when its turn comes, so an older step can never land on a newer one.
pub struct Syncer<D> {
    slots: RwSignal<Slots>,
    /// Jobs queue for this lock.
    database: Mutex<D>,
    flush_is_queued: Cell<bool>,
}

impl<D: Database> Syncer<D> {
    pub fn new(slots: RwSignal<Slots>, database: D) -> Self {
        Self { slots, database: Mutex::new(database), flush_is_queued: Cell::new(false) }
    }

    /// Reads what other tabs have written, and writes what this one has not.
    pub async fn refresh(&self) {
        let database = self.database.lock().await;
        if self.read(&database).await.is_some() {
            self.write_all(&database).await;
        }
    }

    /// Writes what is unwritten. Steps taken while it waits for its turn all share it.
    pub async fn flush(&self) {
        if self.flush_is_queued.replace(true) {
            return;
        }
        let database = self.database.lock().await;
        self.flush_is_queued.set(false);
        // Until one read has worked, a slot that looks free may hold a backup.
        let has_been_read = self.slots.read_untracked().has_been_read();
        if has_been_read || self.read(&database).await.is_some() {
            self.write_all(&database).await;
        }
    }

    /// Applies a remedy to a stale slot as it now stands in the database.
    pub async fn resolve(&self, id: SlotId, remedy: Remedy) -> Result<(), Unresolved> {
        let database = self.database.lock().await;
        let resolved = self.read_and_resolve(&database, id, remedy).await;
        // Once the newer game is taken, nothing may be awaited until it is on screen: a step would overwrite it.
        if remedy == Remedy::KeepBoth || resolved.is_err() {
            self.write_all(&database).await;
        }
        resolved
    }

    async fn read(&self, database: &D) -> Option<Vec<Stored>> {
        let Ok((read, profile)) = database.read().await else {
            self.slots.write().mark_read_failed();
            return None;
        };
        let mut slots = self.slots.write();
        slots.merge(&read);
        slots.mark_profile_stored(profile);
        Some(read)
    }

    async fn write(
        &self,
        database: &D,
        write: Option<&SlotWrite>,
        earned: &Profile,
    ) -> Result<(), Fault> {
        if let Some(profile) = database.write(write, earned).await? {
            self.slots.write().mark_profile_stored(profile);
        }
        Ok(())
    }

    async fn read_and_resolve(
        &self,
        database: &D,
        id: SlotId,
        remedy: Remedy,
    ) -> Result<(), Unresolved> {
        let read = self.read(database).await.ok_or(Unresolved::Unreadable)?;
        self.slots.write().resolve(id, remedy, &read)
    }

    async fn write_all(&self, database: &D) {
        'pass: loop {
            for id in SlotId::all() {
                let next = self.slots.write_untracked().next_write(id);
                let Some((write, earned)) = next else { continue };
                let Err(fault) = self.write(database, Some(&write), &earned).await else {
                    self.slots.write()[id].mark_written(write.record.as_ref());
                    continue;
                };
                // A new campaign whose slot turns out to be taken moves to one that is really free.
                let gives_way = fault == Fault::Stale && write.base.is_none() && id.is_campaign();
                if gives_way && self.read_and_resolve(database, id, Remedy::KeepBoth).await.is_ok()
                {
                    continue 'pass;
                }
                self.slots.write()[id].fault = Some(fault);
            }
            break;
        }
        let unwritten = self.slots.read_untracked().earnings.unwritten.clone();
        if !unwritten.is_empty() {
            let fault = self.write(database, None, &unwritten).await.err();
            self.slots.write().earnings.fault = fault;
        }
    }
}
