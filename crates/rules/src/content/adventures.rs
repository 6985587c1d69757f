use super::tales::{self, Tale};
use super::words::*;
use crate::TileId as T;

/// The look of a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    Cellar,
    Warren,
    Flooded,
    Crypt,
    Fungal,
    Frost,
    Forge,
    Ember,
}

impl Theme {
    pub fn key(self) -> &'static str {
        ["cellar", "warren", "flooded", "crypt", "fungal", "frost", "forge", "ember"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Objective {
    /// Defeat the adventure's boss.
    Slay,
    /// Open this many cages, which are on the goal tiles.
    Rescue(u8),
    /// Open the way out, then gather the whole party on its tile.
    Escape,
    /// Bring the condition that the goal gives back to the first tile.
    Recover(C),
    /// End this many turns, and two more for each hero, with a hero on the last tile.
    HoldOut(u8),
}

/// Two quiet tiles that some dungeons offer, the key's early and the hoard's late.
#[derive(Clone, Copy)]
pub(crate) struct Vault {
    pub key: T,
    pub hoard: T,
}

const VAULT: Option<Vault> = Some(Vault { key: T::KEY_NICHE, hoard: T::VAULT_DOOR });

pub(crate) struct AdventureDef {
    pub name: &'static str,
    pub icon: Icon,
    pub theme: Theme,
    pub tale: Tale,
    pub objective: Objective,
    /// Spread evenly through the dungeon. The last is its end.
    pub goal_tiles: &'static [T],
    pub goal_feature: Option<F>,
    /// Appears on the last tile.
    pub boss: Option<M>,
    /// Tiles or rooms to lay, for a lone hero.
    pub depth: u8,
    /// A set piece comes at every so many of those, in an edition that has them.
    pub room_interval: u8,
    pub vault: Option<Vault>,
    /// The best treasure and the worst encounters in its decks.
    pub tier: u8,
    /// Those that wander in.
    pub monsters: &'static [M],
    pub twist: Law,
    /// How much stronger than their cards the monsters are on Normal, for parties of 1 to 5.
    pub menace: [i8; 5],
}

table! {
    /// One of the campaign's adventures, in the order they are played.
    AdventureId("adventure"): AdventureDef in adventures, unlisted 1;
    CELLARS "gnawed-cellars" => AdventureDef {
        name: "The Gnawed Cellars", icon: Icon("cellar-barrels"), theme: Theme::Cellar, tale: tales::CELLARS,
        objective: Objective::Slay, goal_tiles: &[T::NEST], goal_feature: None,
        boss: Some(M::GNAWMOTHER), depth: 7, tier: 1, room_interval: 3, vault: None,
        monsters: &[M::CAVE_RAT, M::CAVE_RAT, M::GLOOM_HOUND, M::BLIGHT_SPIDER, M::CAVE_RAT, M::TUNNEL_BRUTE],
        twist: Law { heroes: &[], monsters: &[On(Trigger::Collides, &[Give(C::EXPOSED)])] },
        menace: [3, 3, 3, 3, 4],
    },
    WARRENS "lamplighters" => AdventureDef {
        name: "The Lamplighters", icon: Icon("cage"), theme: Theme::Warren, tale: tales::WARRENS,
        objective: Objective::Rescue(3), goal_tiles: &[T::HOLDING_PEN, T::GAOL], goal_feature: Some(F::CAGE),
        boss: Some(M::TURNKEY), depth: 8, tier: 1, room_interval: 3, vault: VAULT,
        monsters: &[M::GOBLIN_SLINGER, M::CUTPURSE, M::GOBLIN_SLINGER, M::DOOR_BEARER, M::FIREPOT_GOBLIN,
            M::HEDGE_SHAMAN],
        twist: Law { heroes: &[], monsters: &[BonusIf(Test::AllyAdjacent, Stat::Damage, 1)] },
        menace: [20, 12, 11, 12, 12],
    },
    SLUICES "drowned-stair" => AdventureDef {
        name: "The Drowned Stair", icon: Icon("drowning"), theme: Theme::Flooded, tale: tales::SLUICES,
        objective: Objective::Escape, goal_tiles: &[T::SLUICE_HALL], goal_feature: Some(F::SLUICE),
        boss: Some(M::UNDERTOW), depth: 9, tier: 2, room_interval: 3, vault: None,
        monsters: &[M::OOZELING, M::OOZE, M::HARPOONER, M::CISTERN_CRAB, M::OOZELING, M::MIRE_LURKER],
        twist: Law {
            heroes: &[
                On(Trigger::TurnEnd, &[If(Test::Still, &[check(A::STRENGTH, 10, &[], &[Damage(1)]), Place(F::WATER)])]),
            ],
            monsters: &[],
        },
        menace: [24, 23, 20, 22, 21],
    },
    ABBEY "silent-abbey" => AdventureDef {
        name: "The Silent Abbey", icon: Icon("church"), theme: Theme::Crypt, tale: tales::ABBEY,
        objective: Objective::Slay, goal_tiles: &[T::CHAPTER_HOUSE], goal_feature: None,
        boss: Some(M::ABBOT_OSSUAR), depth: 10, tier: 2, room_interval: 3, vault: VAULT,
        monsters: &[M::CREEPING_HAND, M::SHAMBLER, M::WISP, M::BONE_GUARD, M::CREEPING_HAND, M::BELL_RINGER],
        twist: Law {
            heroes: &[On(Trigger::Falls, &[Spawn(Some(M::SHAMBLER))]), Bonus(Stat::Healing, -1)],
            monsters: &[],
        },
        menace: [24, 24, 24, 28, 29],
    },
    GARDEN "verdant-crown" => AdventureDef {
        name: "The Verdant Crown", icon: Icon("mushrooms"), theme: Theme::Fungal, tale: tales::GARDEN,
        objective: Objective::Recover(C::RELIC_BEARER), goal_tiles:
            &[T::HEART_OF_THE_GARDEN], goal_feature: Some(F::RELIC),
        boss: Some(M::MOTHER_MOREL), depth: 5, tier: 2, room_interval: 3, vault: None,
        monsters: &[M::PUFFCAP, M::THORN_SPITTER, M::TUSKER, M::PUFFCAP, M::BARK_WARDEN, M::MOULD_NURSE],
        twist: Law { heroes: &[], monsters: &[On(Trigger::TurnStart, &[Heal(1)])] },
        menace: [42, 34, 29, 29, 27],
    },
    BEACON "last-beacon" => AdventureDef {
        name: "The Last Beacon", icon: Icon("lighthouse"), theme: Theme::Frost, tale: tales::BEACON,
        objective: Objective::HoldOut(2), goal_tiles: &[T::BEACON_HEIGHT], goal_feature: Some(F::BEACON),
        boss: Some(M::WINTER_WIDOW), depth: 9, tier: 3, room_interval: 3, vault: VAULT,
        monsters: &[M::FROSTLING, M::WINTER_WOLF, M::FROSTLING, M::RIME_WRAITH, M::FROSTLING, M::SNOW_TROLL],
        twist: Law {
            heroes: &[On(Trigger::TurnEnd, &[If(Test::GoalFound, &[If(Test::FewerThan(3), &[Spawn(None)])])])],
            monsters: &[],
        },
        menace: [24, 37, 38, 45, 48],
    },
    FORGE "thieving-forge" => AdventureDef {
        name: "The Thieving Forge", icon: Icon("anvil-impact"), theme: Theme::Forge, tale: tales::FORGE,
        objective: Objective::Slay, goal_tiles: &[T::GREAT_ANVIL], goal_feature: None,
        boss: Some(M::ANVIL_KING), depth: 10, tier: 3, room_interval: 3, vault: VAULT,
        monsters: &[M::POWDER_MITE, M::IRON_SENTRY, M::TINKER, M::POWDER_MITE, M::BOLT_THROWER, M::SLAG_GOLEM],
        twist: Law { heroes: &[], monsters: &[On(Trigger::Appears, &[Give(C::WARDED)])] },
        menace: [34, 33, 36, 40, 40],
    },
    EMBERDEEP "emberdeep" => AdventureDef {
        name: "Emberdeep", icon: Icon("dragon-orb"), theme: Theme::Ember, tale: tales::EMBERDEEP,
        objective: Objective::Slay, goal_tiles: &[T::EMBER_HOARD], goal_feature: None,
        boss: Some(M::VHARAX), depth: 10, tier: 3, room_interval: 3, vault: VAULT,
        monsters: &[M::CINDER_IMP, M::DRAKELING, M::CINDER_IMP, M::ASH_KNIGHT, M::EMBER_PRIEST, M::MAGMA_TOAD],
        twist: Law {
            heroes: &[On(Trigger::Kills, &[Mana(1)])],
            monsters: &[On(Trigger::Critical, &[Give(C::BURNING)]), BonusIf(Test::UserBloodied, Stat::Attack, 2)],
        },
        menace: [28, 30, 30, 32, 32],
    },
    TUTORIAL "first-steps" => AdventureDef {
        name: "First Steps", icon: Icon("candle-holder"), theme: Theme::Cellar, tale: tales::TUTORIAL,
        objective: Objective::Slay, goal_tiles: &[T::COAL_HOLE], goal_feature: None,
        boss: Some(M::TUNNEL_BRUTE), depth: 2, tier: 1, room_interval: 1, vault: None,
        monsters: &[M::CAVE_RAT],
        twist: Law::NONE,
        menace: [0; 5],
    },
}

impl AdventureId {
    pub fn story(self) -> &'static str {
        self.latest().tale.story
    }

    /// Told after a victory.
    pub fn epilogue(self) -> &'static str {
        self.latest().tale.epilogue
    }

    pub fn theme(self) -> Theme {
        self.latest().theme
    }

    /// How many adventures come before it.
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}
