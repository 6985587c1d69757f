//! The adventures as the first edition planned them.

use crate::content::adventures::{AdventureDef, Objective};
use crate::content::tales;
use crate::content::words::*;
use crate::{AdventureId, TileId as T};

#[rustfmt::skip]
pub(super) const ROWS: &[(AdventureId, AdventureDef)] = &[
    (AdventureId::CELLARS, AdventureDef {
        name: "The Gnawed Cellars", icon: Icon("cellar-barrels"), theme: Theme::Cellar, tale: tales::CELLARS,
        objective: Objective::Slay, goal_tiles: &[T::LAIR], goal_feature: None,
        boss: Some(M::GNAWMOTHER), depth: 11, tier: 1, room_interval: 0, vault: None,
        monsters: &[M::CAVE_RAT, M::CAVE_RAT, M::GOBLIN_SLINGER, M::TUNNEL_BRUTE, M::BLIGHT_SPIDER, M::GLOOM_HOUND],
        twist: Law {
            heroes: &[On(Trigger::Explores, &[If(Test::Every(5), &[Spawn(Some(M::CAVE_RAT))])])],
            monsters: &[],
        },
        menace: [5, 6, 6, 6, 6],
    }),
    (AdventureId::WARRENS, AdventureDef {
        name: "The Lamplighters", icon: Icon("cage"), theme: Theme::Warren, tale: tales::WARRENS,
        objective: Objective::Rescue(3), goal_tiles: &[T::CELL_BLOCK; 3], goal_feature: Some(F::CAGE),
        boss: None, depth: 15, tier: 1, room_interval: 0, vault: None,
        monsters: &[M::GOBLIN_SLINGER, M::LOOKOUT, M::CUTPURSE, M::HEDGE_SHAMAN, M::TUNNEL_BRUTE, M::GLOOM_HOUND],
        twist: Law { heroes: &[], monsters: &[BonusIf(Test::AllyAdjacent, Stat::Damage, 1)] },
        menace: [4, 7, 14, 14, 14],
    }),
    (AdventureId::SLUICES, AdventureDef {
        name: "The Drowned Stair", icon: Icon("drowning"), theme: Theme::Flooded, tale: tales::SLUICES,
        objective: Objective::Escape, goal_tiles: &[T::SANCTUM], goal_feature: Some(F::SLUICE),
        boss: None, depth: 15, tier: 2, room_interval: 0, vault: None,
        monsters: &[M::MIRE_LURKER, M::OOZE, M::WISP, M::BLIGHT_SPIDER, M::GOBLIN_SLINGER, M::TUNNEL_BRUTE],
        twist: Law {
            heroes: &[
                On(Trigger::TurnEnd, &[If(Test::Still, &[check(A::STRENGTH, 10, &[], &[Damage(1)]), Place(F::WATER)])]),
            ],
            monsters: &[],
        },
        menace: [6, 13, 14, 14, 14],
    }),
    (AdventureId::ABBEY, AdventureDef {
        name: "The Silent Abbey", icon: Icon("church"), theme: Theme::Crypt, tale: tales::ABBEY,
        objective: Objective::Slay, goal_tiles: &[T::LAIR], goal_feature: None,
        boss: Some(M::ABBOT_OSSUAR), depth: 12, tier: 2, room_interval: 0, vault: None,
        monsters: &[M::BONE_GUARD, M::SHAMBLER, M::GRAVE_CALLER, M::WISP, M::GLOOM_HOUND, M::BONE_GUARD],
        twist: Law {
            heroes: &[On(Trigger::Falls, &[Spawn(Some(M::SHAMBLER))]), Bonus(Stat::Healing, -1)],
            monsters: &[],
        },
        menace: [5, 8, 8, 8, 8],
    }),
    (AdventureId::GARDEN, AdventureDef {
        name: "The Verdant Crown", icon: Icon("mushrooms"), theme: Theme::Fungal, tale: tales::GARDEN,
        objective: Objective::Recover(C::RELIC_BEARER), goal_tiles: &[T::SANCTUM], goal_feature: Some(F::RELIC),
        boss: Some(M::MOTHER_MOREL), depth: 10, tier: 2, room_interval: 0, vault: None,
        monsters: &[M::PUFFCAP, M::OOZE, M::BLIGHT_SPIDER, M::HEDGE_SHAMAN, M::TUSKER, M::MIRE_LURKER],
        twist: Law { heroes: &[], monsters: &[On(Trigger::TurnStart, &[Heal(1)])] },
        menace: [6, 13, 15, 14, 13],
    }),
    (AdventureId::BEACON, AdventureDef {
        name: "The Last Beacon", icon: Icon("lighthouse"), theme: Theme::Frost, tale: tales::BEACON,
        objective: Objective::HoldOut(6), goal_tiles: &[T::SANCTUM], goal_feature: Some(F::BEACON),
        boss: None, depth: 11, tier: 3, room_interval: 0, vault: None,
        monsters: &[M::RIME_WRAITH, M::GLOOM_HOUND, M::TUSKER, M::WISP, M::BONE_GUARD, M::GOBLIN_SLINGER],
        twist: Law {
            heroes: &[On(Trigger::TurnEnd, &[If(Test::GoalFound, &[If(Test::FewerThan(4), &[Spawn(None)])])])],
            monsters: &[],
        },
        menace: [17, 23, 24, 25, 25],
    }),
    (AdventureId::FORGE, AdventureDef {
        name: "The Thieving Forge", icon: Icon("anvil-impact"), theme: Theme::Forge, tale: tales::FORGE,
        objective: Objective::Slay, goal_tiles: &[T::LAIR], goal_feature: None,
        boss: Some(M::ANVIL_KING), depth: 13, tier: 3, room_interval: 0, vault: None,
        monsters: &[M::IRON_SENTRY, M::POWDER_MITE, M::CINDER_IMP, M::TUNNEL_BRUTE, M::LOOKOUT, M::HEDGE_SHAMAN],
        twist: Law { heroes: &[], monsters: &[On(Trigger::Appears, &[Give(C::WARDED)])] },
        menace: [18, 15, 14, 14, 13],
    }),
    (AdventureId::EMBERDEEP, AdventureDef {
        name: "Emberdeep", icon: Icon("dragon-orb"), theme: Theme::Ember, tale: tales::EMBERDEEP,
        objective: Objective::Slay, goal_tiles: &[T::LAIR], goal_feature: None,
        boss: Some(M::VHARAX), depth: 14, tier: 3, room_interval: 0, vault: None,
        monsters: &[M::CINDER_IMP, M::IRON_SENTRY, M::GRAVE_CALLER, M::TUSKER, M::POWDER_MITE, M::RIME_WRAITH],
        twist: Law {
            heroes: &[On(Trigger::Kills, &[Mana(1)])],
            monsters: &[On(Trigger::Critical, &[Give(C::BURNING)]), BonusIf(Test::UserBloodied, Stat::Attack, 2)],
        },
        menace: [22, 21, 20, 19, 17],
    }),
    (AdventureId::TUTORIAL, AdventureDef {
        name: "First Steps", icon: Icon("candle-holder"), theme: Theme::Cellar, tale: tales::TUTORIAL,
        objective: Objective::Slay, goal_tiles: &[T::LAIR], goal_feature: None,
        boss: Some(M::TUNNEL_BRUTE), depth: 2, tier: 1, room_interval: 0, vault: None,
        monsters: &[M::CAVE_RAT],
        twist: Law::NONE,
        menace: [0; 5],
    }),
];
