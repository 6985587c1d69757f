//! The places where a game can be kept, and what this tab knows about each.

use super::database::{Fault, Record, Stored};
use super::file::read_campaign;
use emberdeep_rules::{Campaign, LoadError, Mode};

/// One of the campaign slots, or the side record of a daily or seeded game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SlotId {
    Campaign(u8),
    Daily,
    Seeded,
}

impl SlotId {
    pub const CAMPAIGN_SLOTS: u8 = 5;

    pub fn campaigns() -> impl Iterator<Item = Self> {
        (1..=Self::CAMPAIGN_SLOTS).map(Self::Campaign)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::campaigns().chain([Self::Daily, Self::Seeded])
    }

    /// Where a game of this kind belongs.
    pub fn suited_to(campaign: &Campaign) -> Vec<Self> {
        match campaign.mode() {
            Mode::Campaign => Self::campaigns().collect(),
            Mode::Challenge(challenge) if challenge.day().is_some() => vec![Self::Daily],
            Mode::Challenge(_) => vec![Self::Seeded],
            Mode::Tutorial => Vec::new(),
        }
    }

    pub fn is_campaign(self) -> bool {
        matches!(self, Self::Campaign(_))
    }

    /// Its key in the database.
    pub fn key(self) -> String {
        match self {
            Self::Campaign(number) => format!("slot-{number}"),
            Self::Daily => "daily".to_owned(),
            Self::Seeded => "seeded".to_owned(),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Campaign(number) => format!("Slot {number}"),
            Self::Daily => "Daily dungeon".to_owned(),
            Self::Seeded => "Seeded game".to_owned(),
        }
    }
}

/// What an unwritten change does to the record that it finds in the database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// Play goes on: the record becomes the backup.
    Advance,
    /// The backup takes over: the record is set aside as damaged.
    Restore,
    /// Another game, or none, takes the slot: nothing of the old one stays.
    Replace,
}

#[derive(Clone, PartialEq)]
pub struct Slot {
    pub id: SlotId,
    /// The newest save that this tab has, written or not.
    pub save: Option<String>,
    /// Milliseconds since 1970.
    pub played_at: f64,
    /// The good copy from before the stored save.
    pub backup: Option<String>,
    /// A damaged record that was set aside.
    pub damaged: Option<String>,
    /// Why the last write failed. It stays until one succeeds.
    pub fault: Option<Fault>,
    /// The stored revision that `save` descends from.
    pub(super) revision: Option<String>,
    pub(super) unwritten: Option<Change>,
}

impl Slot {
    pub(super) fn empty(id: SlotId) -> Self {
        Self::from_stored(id, Stored::default())
    }

    pub(super) fn from_stored(id: SlotId, stored: Stored) -> Self {
        let text = |record: Option<Record>| record.map(|record| record.save);
        Self {
            id,
            played_at: stored.current.as_ref().map_or(0.0, |record| record.played_at),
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
    pub fn campaign(&self) -> Option<Result<Campaign, LoadError>> {
        self.save.as_deref().map(read_campaign)
    }

    /// Whether filling it would lose nothing: it is empty, or holds a one-off game that is over.
    pub fn is_vacant(&self) -> bool {
        let is_over =
            |campaign: Campaign| campaign.game().is_none_or(|game| game.view().outcome().is_some());
        self.save.is_none()
            || !self.id.is_campaign() && self.campaign().is_some_and(|read| read.is_ok_and(is_over))
    }

    pub fn good_backup(&self) -> Option<Campaign> {
        read_campaign(self.backup.as_deref()?).ok()
    }

    pub(super) fn change(&mut self, change: Change, save: Option<String>, now: f64) {
        // Playing on must not cancel a restore or a replacement that has yet to be written.
        if change != Change::Advance || self.unwritten.is_none() {
            self.unwritten = Some(change);
        }
        match change {
            Change::Advance => {}
            Change::Restore => self.damaged = self.save.take(),
            Change::Replace => (self.backup, self.damaged) = (None, None),
        }
        self.save = save;
        self.played_at = now;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_on_keeps_an_unwritten_restore() {
        let mut slot = Slot::empty(SlotId::Campaign(1));
        slot.save = Some("broken".into());
        slot.change(Change::Restore, Some("good".into()), 1.0);
        slot.change(Change::Advance, Some("next".into()), 2.0);
        assert!(slot.unwritten == Some(Change::Restore));
        assert_eq!(slot.damaged.as_deref(), Some("broken"));
        assert_eq!(slot.save.as_deref(), Some("next"));
    }

    #[test]
    fn database_keys_are_stable() {
        let keys: Vec<String> = SlotId::all().map(SlotId::key).collect();
        assert_eq!(keys, ["slot-1", "slot-2", "slot-3", "slot-4", "slot-5", "daily", "seeded"]);
    }
}
