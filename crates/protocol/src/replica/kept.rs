//! What a page stores of its place at a table.

use crate::company::{Company, PlayerId};
use crate::message::{Door, OrderId, Seq};
use crate::secret::{Secret, Ticket};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// What to store with the replica's game, in the same write, to come back after a reload or play on offline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub(super) key: Secret,
    pub(super) door: Door,
    pub(super) me: PlayerId,
    pub(super) company: Company,
    /// The last order confirmed, and the digest after it.
    pub(super) seq: Seq,
    pub(super) digest: u32,
    /// Of the latest order given.
    pub(super) last_id: OrderId,
    /// Oldest first. Those that are played already come before any that are not.
    pub(super) pending: VecDeque<Pending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pending {
    pub(super) count: u32,
    pub(super) order: String,
    /// The last order in the game that the player was looking at.
    pub(super) given_at: Seq,
    /// The digest after it, if it is played already.
    pub(super) digest: Option<u32>,
    /// Given while every hero was this player's, so it is never thrown away.
    pub(super) is_alone: bool,
}

impl Kept {
    /// The private link to this player's place, once the table is known.
    pub fn seat(&self) -> Option<Ticket> {
        Some(Ticket { table: self.door.table()?.clone(), secret: self.key.clone() })
    }

    pub fn me(&self) -> PlayerId {
        self.me
    }

    pub fn company(&self) -> &Company {
        &self.company
    }
}
