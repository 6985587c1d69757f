//! An Expedition's boons and kits, the daily dungeon's rules, and what unlocks them.

use super::effect::Law;
use super::expedition::Fortune;
use super::fields::{Icon, Text, flavour, list};
use super::ids::{BoonId, FeatId, TreasureId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoonKind {
    /// Offered as an Expedition opens.
    Free,
    /// Likewise, with a drawback.
    Priced,
    /// Chosen before setting out, in place of the usual pack.
    Kit,
    /// Holds throughout one day's dungeon.
    DailyRule,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoonDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    pub kind: BoonKind,
    /// Holds in every fight.
    #[serde(default)]
    pub law: Law,
    /// These befall the party once.
    #[serde(default, deserialize_with = "list")]
    pub fortunes: &'static [Fortune],
    /// For each hero.
    #[serde(default, deserialize_with = "list")]
    pub pack: &'static [TreasureId],
}

impl BoonId {
    pub fn kind(self) -> BoonKind {
        self.latest().kind
    }
}

/// A feat that opens a boon, a kit or a relic to later Expeditions.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct UnlockDef {
    pub needs: Need,
    pub opens: Prize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Prize {
    Boon(BoonId),
    Relic(TreasureId),
}

/// What a profile must show.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Need {
    /// Of the campaign, as is the next.
    Feat(FeatId),
    Feats(u8),
    /// Come through in all Expeditions together.
    Stops(u8),
    /// Beaten in all Expeditions together.
    Villains(u8),
    /// Different heroes who have seen an Expedition's villain fall.
    Veterans(u8),
    /// An Expedition's villain beaten by a party of this size.
    VillainWith(u8),
    WinAtRank(u8),
    DailyWins(u8),
}
