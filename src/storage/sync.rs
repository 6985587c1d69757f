//! Keeps this tab's slots and the database in step, one job at a time and in order.

use super::Storage;
use super::database::{Database, Fault, Record, Write};
use super::slot::{Change, Slot, SlotId};
use leptos::prelude::*;
use std::{collections::VecDeque, mem::replace, pin::Pin, rc::Rc};
use wasm_bindgen_futures::spawn_local;

type Job = Pin<Box<dyn Future<Output = ()>>>;

#[derive(Default)]
pub(super) struct Worker {
    database: Option<Rc<Database>>,
    jobs: VecDeque<Job>,
    running: bool,
    /// Steps taken before a queued write starts all share it.
    write_queued: bool,
    writes: u32,
}

impl Storage {
    /// Reads what other tabs may have written, then calls `then`.
    pub fn refresh_then(self, then: impl FnOnce() + 'static) {
        if self.unavailable.get_untracked() {
            return then();
        }
        self.enqueue(Box::pin(async move {
            self.read_slots().await;
            then();
        }));
    }

    /// Tries again whatever failed.
    pub fn retry(self) {
        self.enqueue(Box::pin(async move {
            self.read_slots().await;
            self.write_slots().await;
        }));
    }

    pub(super) fn flush(self) {
        // Without a database, the retry that follows its opening writes everything.
        if self.unavailable.get_untracked()
            || replace(&mut self.worker.write_value().write_queued, true)
        {
            return;
        }
        self.enqueue(Box::pin(async move {
            self.worker.write_value().write_queued = false;
            self.write_slots().await;
        }));
    }

    fn enqueue(self, job: Job) {
        let mut worker = self.worker.write_value();
        worker.jobs.push_back(job);
        if replace(&mut worker.running, true) {
            return;
        }
        spawn_local(async move {
            let next = || self.worker.write_value().jobs.pop_front();
            while let Some(job) = next() {
                job.await;
            }
            self.worker.write_value().running = false;
        });
    }

    fn database(self) -> Rc<Database> {
        let on_open = move || {
            if self.unavailable.get_untracked() {
                self.retry();
            }
        };
        let mut worker = self.worker.write_value();
        Rc::clone(worker.database.get_or_insert_with(|| Database::new(Box::new(on_open))))
    }

    async fn read_slots(self) {
        let database = self.database();
        let read = database.read().await;
        self.unavailable.set(read.is_err());
        let open = self.open.get_untracked();
        for (id, stored) in SlotId::all().zip(read.into_iter().flatten()) {
            let stored = Slot::from_stored(id, stored);
            self.edit(id, |slot| {
                if slot.unwritten.is_none() && open != Some(id) {
                    *slot = stored;
                } else if let (Some(base), Some(revision)) = (&slot.revision, &stored.revision)
                    && !revision.is_empty()
                    && !database.follows(Some(base), revision)
                {
                    slot.fault = Some(Fault::Stale);
                }
            });
        }
    }

    async fn write_slots(self) {
        for id in SlotId::all() {
            let Some(write) = self.next_write(id) else { continue };
            let written = write.record.clone();
            let is_new = write.base.is_none();
            match self.database().write(write).await {
                Ok(()) => self.edit(id, |slot| mark_written(slot, written)),
                Err(Fault::Stale) if is_new && id.is_campaign() => self.give_way(id).await,
                Err(fault) => self.edit(id, |slot| slot.fault = Some(fault)),
            }
        }
    }

    fn next_write(self, id: SlotId) -> Option<Write> {
        let slots = self.slots.read_untracked();
        let slot = slots.iter().find(|slot| slot.id == id && slot.fault != Some(Fault::Stale))?;
        let change = slot.unwritten?;
        self.worker.write_value().writes += 1;
        let revision = self.database().revision(self.worker.read_value().writes);
        let record =
            slot.save.clone().map(|save| Record { revision, played_at: slot.played_at, save });
        Some(Write { slot: id, change, base: slot.revision.clone(), record })
    }

    /// A new game whose slot turns out to be taken moves to one that is really free.
    async fn give_way(self, id: SlotId) {
        self.read_slots().await;
        if !self.move_to_free_slot(id) {
            self.edit(id, |slot| slot.fault = Some(Fault::Stale));
        }
    }
}

fn mark_written(slot: &mut Slot, written: Option<Record>) {
    let (revision, save) = written.map(|record| (record.revision, record.save)).unzip();
    slot.revision = revision;
    slot.fault = None;
    if slot.save == save {
        slot.unwritten = None;
    } else if slot.unwritten == Some(Change::Restore) {
        // The damaged record is set aside now; a second restore would put a good one over it.
        slot.unwritten = Some(Change::Advance);
    }
}
