//! A table as it is stored: a snapshot, and a record of each change.
//!
//! Every order outside a fight brings a new snapshot. So the only orders that are ever played again are those of a
//! fight, which keeps its edition, and a table opens in every later release just as a save does.

use super::roster::Roster;
use crate::company::PlayerId;
use crate::message::{Entry, OrderId, Seq};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display, Formatter};

/// A player's pages whose latest orders are remembered.
const DEVICES: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub(super) seq: Seq,
    pub(super) scene: Seq,
    pub(super) roster: Roster,
    pub(super) marks: Marks,
    /// The text of a save file.
    pub(super) save: String,
}

/// One change to a table, which is stored whole or not at all.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entries: Vec<Entry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) roster: Option<Roster>,
    /// An order that was taken as a proposal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) proposed: Option<(PlayerId, OrderId)>,
    /// The game was put there whole, so only the snapshot tells of it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_upload: bool,
}

/// What must be on disk before anyone is told of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Write {
    pub record: Record,
    /// The table with this record played.
    pub snapshot: Option<Snapshot>,
}

/// All that a store has of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub snapshot: Snapshot,
    /// The last few records that led to the snapshot, for pages that have missed them.
    pub earlier: Vec<Record>,
    pub later: Vec<Record>,
}

/// Why what was stored does not make a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable(pub String);

impl Display for Unreadable {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Unreadable {}

/// How far each page's orders have got, the most recent page last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Marks(Vec<Mark>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Mark {
    player: PlayerId,
    device: u32,
    pub taken: u32,
    /// Taken or refused. A refusal is not stored.
    #[serde(skip)]
    pub heard: u32,
}

impl Marks {
    pub fn of(&self, player: PlayerId, device: u32) -> Mark {
        let mark = self.0.iter().rfind(|it| (it.player, it.device) == (player, device));
        let mark = mark.copied().unwrap_or(Mark { player, device, taken: 0, heard: 0 });
        Mark { heard: mark.heard.max(mark.taken), ..mark }
    }

    pub fn note(&mut self, player: PlayerId, OrderId(device, count): OrderId, is_taken: bool) {
        let mut mark = self.of(player, device);
        mark.heard = mark.heard.max(count);
        mark.taken = mark.taken.max(if is_taken { count } else { 0 });
        self.0.retain(|it| (it.player, it.device) != (player, device));
        let mut own = self.0.iter().enumerate().filter(|(_, it)| it.player == player);
        if let Some((oldest, _)) = own.nth_back(DEVICES - 1) {
            self.0.remove(oldest);
        }
        self.0.push(mark);
    }

    pub fn keep(&mut self, is_member: impl Fn(PlayerId) -> bool) {
        self.0.retain(|mark| is_member(mark.player));
    }
}
