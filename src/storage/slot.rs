//! What this tab knows about one slot.

use super::reader::Reader;
use super::record::{Change, Fault, Record, Stored};
use super::slot_id::SlotId;
use emberdeep_rules::{Campaign, LoadError};

#[derive(Clone, PartialEq)]
pub struct Slot {
    pub id: SlotId,
    /// The newest save that this tab has, written or not.
    pub save: Option<String>,
    /// Milliseconds since 1970.
    pub played_at: f64,
    /// A damaged record that was set aside.
    pub damaged: Option<String>,
    /// The good copy from before the stored save.
    pub(super) backup: Option<String>,
    /// As [`Record::order`].
    pub(super) order: f64,
    /// Why the last write failed. It stays until one succeeds.
    pub(super) fault: Option<Fault>,
    /// The stored revision that `save` descends from.
    pub(super) revision: Option<String>,
    pub(super) unwritten: Option<Change>,
}

impl Slot {
    pub(super) fn from_stored(id: SlotId, stored: Stored) -> Self {
        let text = |record: Option<Record>| record.map(|record| record.save);
        Self {
            id,
            played_at: stored.current.as_ref().map_or(0.0, |record| record.played_at),
            order: stored.current.as_ref().map_or(0.0, |record| record.order),
            revision: stored.current.as_ref().map(|record| record.revision.clone()),
            // A backup whose record has vanished is offered like that of any damaged record.
            save: text(stored.current).or_else(|| stored.backup.is_some().then(String::new)),
            backup: text(stored.backup),
            damaged: text(stored.damaged),
            fault: None,
            unwritten: None,
        }
    }

    /// `None` for an empty slot.
    pub fn campaign(&self, reader: Reader) -> Option<Result<Campaign, LoadError>> {
        self.save.as_deref().map(|save| reader.campaign(save))
    }

    /// Whether there is nothing to play on from: it is empty, or holds a one-off game that is over.
    pub fn is_vacant(&self, reader: Reader) -> bool {
        let is_over = |campaign: Campaign| match campaign.expedition() {
            Some(expedition) => expedition.outcome().is_some(),
            None => campaign.game().is_none_or(|game| game.view().outcome().is_some()),
        };
        self.save.is_none()
            || !self.id.is_campaign()
                && self.campaign(reader).is_some_and(|read| read.is_ok_and(is_over))
    }

    pub fn good_backup(&self, reader: Reader) -> Option<Campaign> {
        reader.campaign(self.backup.as_deref()?).ok()
    }

    pub(super) fn change(&mut self, change: Change, save: Option<String>) {
        // Playing on must not cancel a restore or a replacement that has yet to be written.
        let is_playing_on = matches!(change, Change::Reopen | Change::Advance);
        if !is_playing_on || matches!(self.unwritten, None | Some(Change::Reopen)) {
            self.unwritten = Some(change);
        }
        match change {
            Change::Reopen | Change::Advance => {}
            Change::Restore => self.damaged = self.save.take(),
            Change::Replace => (self.backup, self.damaged) = (None, None),
        }
        self.save = save;
    }

    /// The slot may have changed again while `record` was being written.
    pub(super) fn mark_written(&mut self, record: Option<&Record>) {
        self.revision = record.map(|record| record.revision.clone());
        self.fault = None;
        let is_same_game = self.save.as_ref() == record.map(|record| &record.save);
        if is_same_game {
            let was_reopened = record.is_some_and(|record| record.order != self.order);
            self.unwritten = was_reopened.then_some(Change::Reopen);
        } else if self.unwritten == Some(Change::Restore) {
            // The damaged record is set aside now; a second restore would put a good one over it.
            self.unwritten = Some(Change::Advance);
        }
    }
}
