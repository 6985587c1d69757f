//! A table as it is stored: its game, its players, and its latest orders.

use super::roster::Roster;
use super::stored::{History, Marks, Record, Snapshot, Unreadable};
use crate::message::{Entry, Seq};
use emberdeep_rules::{LoadError, Order, Playthrough, Refusal};
use std::collections::VecDeque;

/// Entries kept for a page that comes back. One that has missed more gets the whole game.
const RECENT: usize = 64;

/// All that is stored.
#[derive(Clone, Debug)]
pub(super) struct Table {
    pub playthrough: Playthrough,
    pub seq: Seq,
    pub digest: u32,
    /// The last order that took the party somewhere else. One given before it was meant for another place.
    pub scene: Seq,
    pub roster: Roster,
    pub marks: Marks,
    /// Without gaps, up to `seq`.
    pub recent: VecDeque<Entry>,
    pub since_snapshot: usize,
}

impl Table {
    pub fn restore(History { snapshot, earlier, later }: History) -> Result<Self, Unreadable> {
        let Snapshot { seq, scene, roster, marks, save } = snapshot;
        let playthrough = load(&save).map_err(|error| Unreadable(error.to_string()))?;
        let recent = VecDeque::new();
        let mut table =
            Self { playthrough, seq, digest: 0, scene, roster, marks, recent, since_snapshot: 0 };
        for record in earlier {
            if record.is_upload {
                table.recent.clear();
            }
            record.entries.into_iter().for_each(|entry| table.remember(entry));
        }
        later.into_iter().try_for_each(|record| table.replay(record))?;
        table.roster.seat_every_hero();
        table.digest = table.playthrough.digest();
        Ok(table)
    }

    pub fn replay(&mut self, record: Record) -> Result<(), Unreadable> {
        if record.is_upload {
            return Err(Unreadable("its game was replaced".into()));
        }
        for entry in record.entries {
            let order = entry.order.parse().ok().filter(|_| entry.seq == self.seq + 1);
            let played = order.and_then(|order| self.apply(order).ok());
            played.ok_or_else(|| Unreadable(format!("order {} cannot be played", entry.seq)))?;
            if let Some((player, id)) = entry.by.zip(entry.id) {
                self.marks.note(player, id, true);
            }
            self.remember(entry);
        }
        if let Some((player, id)) = record.proposed {
            self.marks.note(player, id, true);
        }
        if let Some(roster) = record.roster {
            self.roster = roster;
        }
        self.since_snapshot += 1;
        Ok(())
    }

    pub fn apply(&mut self, order: Order) -> Result<(), Refusal> {
        let stage = |it: &Playthrough| it.game().map(|game| game.view().outcome());
        let (before, is_travel) = (stage(&self.playthrough), matches!(order, Order::Route(_)));
        self.playthrough.apply_unwatched(order)?;
        self.seq += 1;
        if is_travel || stage(&self.playthrough) != before {
            self.scene = self.seq;
        }
        Ok(())
    }

    pub fn remember(&mut self, entry: Entry) {
        if self.recent.len() == RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(entry);
    }

    /// None if they are not all remembered.
    pub fn entries_after(&self, seq: Seq) -> Option<impl Iterator<Item = &Entry>> {
        let missed = self.seq.checked_sub(seq)? as usize;
        Some(self.recent.range(self.recent.len().checked_sub(missed)?..))
    }

    pub fn save(&self) -> String {
        serde_json::to_string(&self.playthrough.save()).unwrap_or_default()
    }
}

pub(super) fn load(save: &str) -> Result<Playthrough, LoadError> {
    let file: serde_json::Value = serde_json::from_str(save)
        .map_err(|_| LoadError::Damaged("its JSON is malformed or nested too deeply".into()))?;
    Playthrough::load(|| &file)
}
