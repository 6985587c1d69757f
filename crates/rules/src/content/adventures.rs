use super::effect::Law;
use super::fields::{Icon, Text, flavour, list};
use super::ids::{AdventureId, ConditionId, FeatureId, MonsterId, TileId, TreasureId};
use super::lines::Beats;
use serde::{Deserialize, Serialize};

/// The look of a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    Cellar,
    Warren,
    Flooded,
    Crypt,
    Fungal,
    Frost,
    Forge,
    Ember,
    Hive,
    Library,
    Orrery,
}

impl Theme {
    pub fn key(self) -> &'static str {
        const KEYS: [&str; 11] = [
            "cellar", "warren", "flooded", "crypt", "fungal", "frost", "forge", "ember", "hive",
            "library", "orrery",
        ];
        KEYS[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Objective {
    /// Defeat the adventure's boss.
    Slay,
    /// Open this many cages, which are on the goal tiles.
    Rescue(u8),
    /// Open the way out, then gather the whole party on its tile.
    Escape,
    /// Bring the condition that the goal gives back to the first tile.
    Recover(ConditionId),
    /// End this many turns, and two more for each hero, with a hero on the last tile.
    HoldOut(u8),
}

/// Two quiet tiles that some dungeons offer, the key's early and the hoard's late.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Vault {
    pub key: TileId,
    pub hoard: TileId,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AdventureDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    pub theme: Theme,
    /// A setting for an act of the Expedition, and no part of the campaign.
    #[serde(default)]
    pub expedition_only: bool,
    #[serde(with = "flavour")]
    pub story: Text,
    /// Told after a victory.
    #[serde(with = "flavour")]
    pub epilogue: Text,
    pub objective: Objective,
    /// Spread evenly through the dungeon. The last is its end.
    #[serde(deserialize_with = "list")]
    pub goal_tiles: &'static [TileId],
    pub goal_feature: Option<FeatureId>,
    /// Appears on the last tile.
    pub boss: Option<MonsterId>,
    /// Tiles or rooms to lay, for a lone hero.
    pub depth: u8,
    /// A set piece comes at every so many of those, in an edition that has them.
    #[serde(default)]
    pub room_interval: u8,
    pub vault: Option<Vault>,
    /// The best treasure and the worst encounters in its decks.
    pub tier: u8,
    /// Those that wander in.
    #[serde(deserialize_with = "list")]
    pub monsters: &'static [MonsterId],
    #[serde(default)]
    pub twist: Law,
    /// How much stronger than their cards the monsters are on Normal, for parties of 1 to 5.
    pub menace: [i8; 5],
    /// In each of its rooms, on Normal.
    #[serde(default)]
    pub elites: u8,
    /// What each hero of a daily or seeded game carries: about as much help as a campaign would have given by then.
    #[serde(default, deserialize_with = "list")]
    pub starting_pack: &'static [TreasureId],
    #[serde(default, serialize_with = "flavour::serialize")]
    pub beats: Option<Beats>,
}

impl AdventureId {
    pub fn story(self) -> &'static str {
        self.latest().story
    }

    /// Told after a victory.
    pub fn epilogue(self) -> &'static str {
        self.latest().epilogue
    }

    pub fn theme(self) -> Theme {
        self.latest().theme
    }
}
