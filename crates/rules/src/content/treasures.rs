use super::adventures::Theme;
use super::effect::{Aim, Effects, Passive};
use super::fields::{Icon, Text, flavour, list, one};
use super::ids::TreasureId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TreasureKind {
    Weapon,
    Armor,
    Consumable,
    Item,
}

impl TreasureKind {
    pub fn name(self) -> &'static str {
        ["Weapon", "Armor", "Consumable", "Item"][self as usize]
    }
}

/// Where a card comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    #[default]
    Deck,
    /// Two copies of this card.
    Pair(TreasureId),
    /// Villains, vaults and the shop.
    Relic,
    /// This card's pair, and a third copy.
    Triple(TreasureId),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TreasureDef {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    pub kind: TreasureKind,
    /// 1 to 3. Higher tiers are found deeper in.
    pub tier: u8,
    /// In the shop.
    pub price: u32,
    #[serde(default)]
    pub source: Source,
    /// In a deck that holds the card at all. With none, the card is retired.
    #[serde(default = "one")]
    pub copies: u8,
    /// A deck that is dealt for its dungeon has the card only in these. With none, every deck may.
    #[serde(default, deserialize_with = "list")]
    pub themes: &'static [Theme],
    #[serde(default, deserialize_with = "list")]
    pub passives: &'static [Passive],
    /// This and the next are what using up a consumable does.
    #[serde(default)]
    pub aim: Aim,
    #[serde(default, deserialize_with = "list")]
    pub effects: Effects,
}

impl TreasureId {
    pub fn kind(self) -> TreasureKind {
        self.latest().kind
    }

    /// Whether it comes only from villains, vaults and the shop.
    pub fn is_relic(self) -> bool {
        self.latest().source == Source::Relic
    }
}
