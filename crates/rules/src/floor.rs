//! A game that is one fight of an Expedition. It holds all that the fight needs, so that its replay stands alone.

use crate::content::handicap::Handicap;
use crate::{ConditionId, Stats, TileId};

pub(crate) const MAX_SURGES: u8 = 9;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Floor {
    /// None for the arena of the adventure's villain.
    pub room: Option<TileId>,
    pub handicap: Handicap,
    pub surges: u8,
    /// In turn order.
    pub wear: Vec<Wear>,
    /// Every hero begins with these.
    pub omens: Vec<ConditionId>,
}

impl Floor {
    /// An arena is the adventure's goal. A room lies short of it, so nothing that waits for the goal happens there.
    pub fn depth(&self) -> u8 {
        if self.room.is_some() { 2 } else { 1 }
    }
}

/// What a hero carries out of a fight. It counts what is missing, so health and mana follow their maximums.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Wear {
    pub wounds: u8,
    pub mana_spent: u8,
    /// Half points of regeneration that are carried over.
    pub half_health: bool,
    pub half_mana: bool,
}

impl Wear {
    /// The wear that leaves so much health and mana. Nobody is down between fights.
    pub fn leaving(self, health: i32, mana: i32, stats: &Stats) -> Self {
        let missing = |most: i32, left: i32| (most - left).max(0) as u8;
        Self {
            wounds: missing(stats.max_health, health.max(1)),
            mana_spent: missing(stats.max_mana, mana.max(0)),
            ..self
        }
    }

    pub fn health(self, stats: &Stats) -> i32 {
        (stats.max_health - i32::from(self.wounds)).max(1)
    }

    pub fn mana(self, stats: &Stats) -> i32 {
        (stats.max_mana - i32::from(self.mana_spent)).max(0)
    }
}
