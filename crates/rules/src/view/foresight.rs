//! The secrets that knacks have laid open. They follow from the rest of a game, and so are never stored.

use super::pieces::Sign;
use crate::content::ids::{EncounterId, FeatureId, TileId};
use crate::grid::Side;

/// What lies behind an exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beyond {
    Room(TileId),
    /// What a truer sign would have said.
    Place(Sign),
    Trap(FeatureId),
    Encounter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Foresight {
    pub encounter: Option<EncounterId>,
    /// In the order of [`Side::ALL`].
    pub beyond: [Option<Beyond>; Side::ALL.len()],
}
