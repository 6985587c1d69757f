//! What a slot keeps of its table, as its ticket.

use emberdeep_protocol::{Kept, Secret};
use serde::{Deserialize, Serialize};

use crate::storage::Slot;

#[derive(Serialize, Deserialize)]
pub struct Pass {
    /// The server has yet to confirm some of the slot's moves.
    pub(super) is_ahead: bool,
    pub(super) notes: Notes,
    pub kept: Kept,
}

/// What only this device knows.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// The server keeps only its hash.
    pub invitation: Option<Secret>,
    /// The table was made for friends, rather than to keep one player's game online.
    pub is_gathering: bool,
    /// The player has yet to choose a hero, or to watch.
    pub is_newcomer: bool,
}

impl Pass {
    pub fn of(slot: &Slot) -> Option<Self> {
        serde_json::from_str(slot.ticket()?).ok()
    }
}

/// None in a browser that has no randomness fit for a secret.
pub(super) fn random() -> Option<[u8; 16]> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| bytes)
}
