//! What makes a power a joint move of two heroes.

use super::ids::HeroId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Joint {
    /// The partner of the power's own hero.
    pub with: HeroId,
    pub xp: u8,
    /// How far from the target the power's hero may stand, and how far the partner.
    pub reach: (u8, u8),
    #[serde(default)]
    pub stance: Stance,
}

/// How the two must stand to each other.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stance {
    #[default]
    Anywhere,
    Within(u8),
    /// On opposite sides of the target.
    Flanking,
}
