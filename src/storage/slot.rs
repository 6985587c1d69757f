//! What this tab knows about one slot.

use super::record::{Change, Fault, Record, Stored};
use super::slot_id::SlotId;
use super::{file, json, ticket};
use emberdeep_rules::{LoadError, Mode, Playthrough, Profile};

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
    /// The result of the game in `save`, until the two are written together.
    pub(super) earned: Profile,
}

/// Whether it is a daily dungeon, a seeded game or an Expedition with nothing left to play.
pub fn is_over(playthrough: &Playthrough) -> bool {
    match (playthrough.mode(), playthrough.expedition()) {
        (_, Some(expedition)) => expedition.outcome().is_some(),
        (Mode::Seeded(_), _) => playthrough.game().is_none_or(|it| it.view().outcome().is_some()),
        _ => false,
    }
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
            earned: Profile::default(),
        }
    }

    /// `None` for an empty slot.
    pub fn playthrough(&self) -> Option<Result<Playthrough, LoadError>> {
        self.save.as_deref().map(json::playthrough)
    }

    /// Set while the game is online.
    pub fn ticket(&self) -> Option<&str> {
        ticket::of(self.save.as_deref()?)
    }

    /// Whether there is nothing to play on from: it is empty, or holds a one-off game that is over.
    pub fn is_vacant(&self) -> bool {
        let has_ended = |read: Result<_, _>| read.is_ok_and(|playthrough| is_over(&playthrough));
        self.save.is_none() || !self.id.is_campaign() && self.playthrough().is_some_and(has_ended)
    }

    /// Whether a new game may take it unasked. A game that is over but not yet saved still stands in the way.
    pub fn is_free(&self) -> bool {
        let is_written =
            self.save.is_none() || matches!(self.unwritten, None | Some(Change::Reopen));
        self.is_vacant() && is_written && !self.is_stale()
    }

    /// Whether the database holds another tab's game instead.
    pub fn is_stale(&self) -> bool {
        self.fault == Some(Fault::Stale)
    }

    /// Whether this is the very record that was `named`, though that may have been written since.
    pub fn is_same_as(&self, named: &Self) -> bool {
        self.save == named.save && (self.revision == named.revision || named.unwritten.is_some())
    }

    /// The previous copy of a damaged save, if it can be read.
    pub fn good_backup(&self) -> Option<Playthrough> {
        let is_damaged = self.playthrough()?.is_err_and(|it| !matches!(it, LoadError::Newer(_)));
        json::playthrough(self.backup.as_deref().filter(|_| is_damaged)?).ok()
    }

    /// Downloads it, whether or not it is written or readable.
    pub fn export(&self) {
        let Some(save) = &self.save else { return };
        let name = json::playthrough(save).map(|playthrough| file::name_for_game(&playthrough));
        let name = name.unwrap_or_else(|_| file::name_for(&self.id.key()));
        file::download(&name, &ticket::without(save));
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
