//! What heroes and villains say. All of it is flavour, and a card without any stays silent.

use super::fields::{Text, flavour};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Saying(#[serde(with = "flavour")] pub Text);

/// The story between a briefing and its epilogue, which any hero may tell. The last is told on the goal's threshold.
pub(crate) type Beats = [Saying; 4];

/// What a hero says now and then.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Remarks {
    /// On a quiet tile.
    pub lulls: [Saying; 4],
    pub kills: [Saying; 4],
    pub levelled: Saying,
    /// When the adventure has gone on a long while.
    pub weary: Saying,
}

/// What a villain is called, and says.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct VillainLines {
    pub epithet: Saying,
    pub entrance: Saying,
    pub rage: Saying,
    pub last_words: Saying,
}
