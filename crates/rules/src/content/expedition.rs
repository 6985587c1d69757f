//! What an edition's Expedition is made of: its map, its pay, its ranks and its stories.

use super::attributes::Attribute;
use super::fields::{Icon, Text, flavour};
use super::handicap::Handicap;
use super::ids::{AdventureId, ConditionId, TreasureId};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExpeditionDef {
    /// This and the next two are what the party sets out with.
    pub gold: u32,
    pub surges: u8,
    /// For each hero.
    pub pack: Vec<TreasureId>,
    /// For each act, where it may be set. The seed takes one.
    pub acts: Vec<Vec<Realm>>,
    /// The seed takes one for each act. Its kinds go, in order, to the stops that name none.
    pub hands: Vec<Vec<StopKind>>,
    /// The rows of each act. The party makes one stop in each.
    pub rows: Vec<RowDef>,
    /// For parties of 1 to 5: what is added to a realm's menace, and after the first act to a room's group.
    pub by_party: [(i8, i8); 5],
    pub hard_fight_menace: i8,
    /// A floor is a whole stop, so any monster but a minion has so many times its health.
    pub health_factor: i32,
    /// The most health that any monster has, in hundredths of its card's.
    pub health_limit: Option<i32>,
    /// Dread stands still once it has drawn a fight's encounter.
    #[serde(default)]
    pub one_encounter_a_fight: bool,
    /// For a fight, a hard fight and a villain, times the number of the act.
    pub bounties: [u32; 3],
    pub points_for_a_villain: u16,
    /// Added to the difficulty of a story's check in each act after the first.
    pub harder_by_act: i32,
    /// A victory scores for each turn under this.
    pub slow_turns: u16,
    /// So that farming a summoner does not pay.
    pub most_kills_scored: u16,
    /// What each rank from 1 to 10 adds to those below it.
    pub ranks: [RankDef; 10],
    pub camp: Story,
    pub stories: Vec<Story>,
}

/// A theme, with the rooms, the twist and the villain of its adventure. The campaign's menace has no part in it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Realm {
    pub adventure: AdventureId,
    /// The menace of its rooms, and of its villain's arena, for three heroes.
    pub rooms: i8,
    pub arena: i8,
    /// What else its rooms have, and its arena. A wave is for three heroes, and a quarter more or less for each other.
    #[serde(default)]
    pub crowd: Handicap,
    #[serde(default)]
    pub escort: Handicap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StopKind {
    Fight,
    HardFight,
    Camp,
    Pedlar,
    Story,
    Villain,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RowDef {
    pub stops: Vec<StopDef>,
    #[serde(default)]
    pub shuffled: bool,
    /// One more stop, at the left end or the right.
    pub at_the_side: Option<SideStop>,
    /// For each stop, the places in the next row that it leads to. The seed takes one of these lists.
    pub roads: Vec<Vec<Vec<u8>>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StopDef {
    /// The seed takes one.
    #[serde(default)]
    pub kinds: Vec<StopKind>,
    /// A fight's place among the act's shuffled rooms.
    #[serde(default)]
    pub room: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SideStop {
    pub kinds: Vec<StopKind>,
    /// At the left, and at the right.
    pub rooms: (usize, usize),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RankDef {
    #[serde(with = "flavour")]
    pub text: Text,
    pub hardship: Hardship,
    /// How much of it.
    #[serde(default = "super::fields::one")]
    pub by: u8,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Hardship {
    CrowdedHardFights,
    StrongerVillains,
    HalfPay,
    FewerSurges,
    HeavierMarks,
    PoorRest,
    StrongerRooms,
    FewerPoints,
    LargerEscorts,
    NoFreshSurge,
}

/// A camp, or something met on the road.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Story {
    #[serde(with = "flavour")]
    pub name: Text,
    pub icon: Icon,
    #[serde(with = "flavour")]
    pub text: Text,
    pub ways: Vec<WayDef>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WayDef {
    #[serde(with = "flavour")]
    pub label: Text,
    /// With its difficulty in the first act. A way with no check always passes.
    pub check: Option<(Attribute, u8)>,
    pub pass: Ending,
    #[serde(default)]
    pub fail: Ending,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ending {
    #[serde(with = "flavour")]
    pub text: Text,
    pub fortunes: Vec<Fortune>,
}

/// What a camp or a story can do to the party. "The hero" is whoever tries the check, or else the one with the fewest
/// talents.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fortune {
    /// A loss stops at nothing left, as it does for surges.
    Gold(i16),
    Surges(i8),
    /// To the hero. No wound on the road takes the last point of health.
    Wound(u8),
    WoundAll(u8),
    HealAll(u8),
    /// Heals every wound and restores all mana.
    Rest,
    Refresh,
    /// Takes so much mana from every hero.
    Drain(u8),
    /// Attribute points for the hero.
    Points(u16),
    PointsAll(u16),
    Talent,
    TalentAll,
    Relic,
    Card(TreasureId),
    /// A weapon, an armour or an item of the act's tier or the next.
    Equipment,
    /// Every hero begins the next fight with it.
    Omen(ConditionId),
}
