//! What the database holds for a slot, and what one write does to it.

use super::slot_id::SlotId;

/// Why a write did not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// IndexedDB is missing or blocked, or has not opened yet.
    Unavailable,
    /// The browser aborted the transaction, as it does when the disk is full.
    Refused,
    /// The slot holds a revision that this tab has not seen.
    Stale,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// `<tab>:<count>`: unique even when a slot is deleted and filled again. Empty in a damaged record.
    pub revision: String,
    /// Milliseconds since 1970, by the device's clock.
    pub played_at: f64,
    /// Greatest in the slot that was played last, whatever the clock has done.
    pub order: f64,
    pub save: String,
}

/// The database's stores. Each is keyed by slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Store {
    Saves,
    Backups,
    Damaged,
}

/// One slot's record in each store.
#[derive(Clone, Default)]
pub struct Stored {
    pub current: Option<Record>,
    pub backup: Option<Record>,
    pub damaged: Option<Record>,
}

/// What a write does to the record that it finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The game was opened and no more: it keeps its revision and its backup.
    Reopen,
    /// Play goes on: the record becomes the backup.
    Advance,
    /// The backup takes over: the record is set aside as damaged.
    Restore,
    /// Another game, or none, takes the slot: nothing of the old one stays.
    Replace,
}

#[derive(Clone)]
pub struct SlotWrite {
    pub slot: SlotId,
    pub change: Change,
    /// What the writing tab's revisions start with.
    pub tab: String,
    /// The revision that the change was made from.
    pub base: Option<String>,
    /// `None` empties the slot.
    pub record: Option<Record>,
}

impl SlotWrite {
    /// The values to put, or with `None` to delete, given the value `found` in the slot and its `revision`.
    /// Values stay in the database's own form, so that a damaged one is set aside as it is.
    pub fn edits<Value: Clone>(
        &self,
        found: Option<Value>,
        revision: Option<&str>,
        new: Option<Value>,
    ) -> Result<Vec<(Store, Option<Value>)>, Fault> {
        let is_damaged = revision == Some("");
        if revision.is_some_and(|stored| is_unseen(stored, self.base.as_deref(), &self.tab)) {
            return Err(Fault::Stale);
        }
        let mut edits = match self.change {
            // A new game is its own first backup.
            Change::Replace => vec![(Store::Backups, new.clone()), (Store::Damaged, None)],
            _ if found.is_none() => vec![(Store::Backups, new.clone())],
            Change::Reopen => Vec::new(),
            Change::Advance if !is_damaged => vec![(Store::Backups, found)],
            Change::Advance | Change::Restore => vec![(Store::Damaged, found)],
        };
        edits.push((Store::Saves, new));
        Ok(edits)
    }
}

/// Whether `stored` is someone else's work, which a tab that last saw `base` must not overwrite.
pub fn is_unseen(stored: &str, base: Option<&str>, tab: &str) -> bool {
    // A write of our own may commit after we gave up on it.
    let is_ours = base == Some(stored) || stored.starts_with(tab);
    let was_damaged_under_us = stored.is_empty() && base.is_some();
    !is_ours && !was_damaged_under_us
}
