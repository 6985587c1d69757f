//! The monsters as the first edition printed them.

use crate::content::monsters::{MonsterDef, monster};
use crate::content::words::*;

const TIRELESS: Passive = Is(Quirk::Immune(C::STUNNED));

#[rustfmt::skip]
pub(super) const ROWS: &[(M, MonsterDef)] = &[
    (M::CAVE_RAT, MonsterDef {
        ac: 13, health: 1, attack: 9, damage: 1, speed: 6, xp: 1,
        passives: &[BonusIf(Test::AllyAdjacent, Stat::Attack, 4)],
        tactics: &[melee("Bite", STRIKE)],
        ..monster("Cave Rat", Icon("rat"))
    }),
    (M::GOBLIN_SLINGER, MonsterDef {
        ac: 14, health: 2, attack: 10, damage: 1, speed: 4, xp: 1,
        tactics: &[ranged("Sling", 5, STRIKE).gait(Gait::Withdraw)],
        ..monster("Goblin Slinger", Icon("goblin-head"))
    }),
    (M::TUNNEL_BRUTE, MonsterDef {
        ac: 13, health: 4, attack: 9, damage: 2, speed: 4, xp: 2,
        tactics: &[melee("Wallop", &[attack(0, 0, &[Push(2)])])],
        ..monster("Tunnel Brute", Icon("ogre"))
    }),
    (M::BLIGHT_SPIDER, MonsterDef {
        ac: 15, health: 3, attack: 10, damage: 1, speed: 5, xp: 2,
        tactics: &[
            melee("Fangs", &[attack(0, 0, &[Give(C::POISONED)])]),
            ranged("Web", 4, &[check(A::AGILITY, 11, &[], &[Give(C::ROOTED)])]),
        ],
        ..monster("Blight Spider", Icon("long-legged-spider"))
    }),
    (M::LOOKOUT, MonsterDef {
        ac: 14, health: 1, attack: 9, damage: 1, speed: 3, xp: 1,
        tactics: &[
            melee("Jab", STRIKE).when(Test::Engaged),
            own("Raise the alarm", &[Spawn(None), End]).when(Test::Every(2)),
            own("Back away", &[]).gait(Gait::Withdraw),
        ],
        ..monster("Lookout", Icon("hunting-horn"))
    }),
    (M::BONE_GUARD, MonsterDef {
        ac: 17, health: 3, attack: 10, damage: 2, speed: 3, xp: 2,
        passives: &[Is(Quirk::Sentinel), Aura(Stat::Ac, 2), Is(Quirk::Immune(C::POISONED))],
        tactics: &[ranged("Halberd", 2, STRIKE)],
        ..monster("Bone Guard", Icon("skeleton"))
    }),
    (M::HEDGE_SHAMAN, MonsterDef {
        ac: 14, health: 3, attack: 10, damage: 1, speed: 4, xp: 2,
        tactics: &[
            ranged("Knit flesh", 5, &[Heal(2), Give(C::BLESSED)]).on(Prey::WoundedAlly),
            ranged("Evil eye", 4, &[attack(0, 0, &[Give(C::WEAKENED)])]),
        ],
        ..monster("Hedge Shaman", Icon("totem-mask"))
    }),
    (M::CUTPURSE, MonsterDef {
        ac: 15, health: 4, attack: 11, damage: 1, speed: 6, xp: 2,
        passives: &[On(Trigger::Falls, &[Torch(2)])],
        tactics: &[
            own("Flee", &[End]).gait(Gait::Withdraw).when(Test::UserBloodied),
            melee("Filch", &[attack(0, 0, &[check(A::REACTION, 11, &[], &[LoseConsumable])])]),
        ],
        ..monster("Cutpurse", Icon("robber"))
    }),
    (M::GLOOM_HOUND, MonsterDef {
        ac: 14, health: 3, attack: 10, damage: 1, speed: 7, xp: 2,
        passives: &[BonusIf(Test::Bloodied, Stat::Damage, 1)],
        tactics: &[melee("Run down", STRIKE).on(Prey::Weakest)],
        ..monster("Gloom Hound", Icon("hound"))
    }),
    (M::MIRE_LURKER, MonsterDef {
        ac: 13, health: 5, attack: 10, damage: 1, speed: 2, xp: 2,
        tactics: &[
            melee("Crush", &[attack(0, 1, &[])]).gait(Gait::Hold),
            ranged("Drag", 4, &[attack(1, 0, &[Pull(3)])]),
        ],
        ..monster("Mire Lurker", Icon("tentacles-skull"))
    }),
    (M::OOZE, MonsterDef {
        ac: 10, health: 5, attack: 10, damage: 1, speed: 3, xp: 1,
        passives: &[On(Trigger::Falls, &[Spawn(Some(M::OOZELING))])],
        tactics: &[melee("Corrode", &[attack(0, 0, &[Give(C::EXPOSED)])])],
        ..monster("Ooze", Icon("slime"))
    }),
    (M::OOZELING, MonsterDef {
        ac: 10, health: 1, attack: 9, damage: 1, speed: 3, xp: 1,
        tactics: &[melee("Cling", &[attack(0, 0, &[Give(C::SLOWED)])])],
        ..monster("Oozeling", Icon("gooey-daemon"))
    }),
    (M::GRAVE_CALLER, MonsterDef {
        ac: 14, health: 4, attack: 10, damage: 1, speed: 3, xp: 3,
        tactics: &[
            own("Raise the dead", &[Spawn(Some(M::SHAMBLER))]).when(Test::Every(3)),
            ranged("Grave chill", 5, STRIKE).gait(Gait::Withdraw),
        ],
        ..monster("Grave Caller", Icon("hooded-figure"))
    }),
    (M::SHAMBLER, MonsterDef {
        ac: 11, health: 3, attack: 9, damage: 2, speed: 4, xp: 1,
        passives: &[Is(Quirk::Sluggish)],
        tactics: &[melee("Maul", STRIKE)],
        ..monster("Shambler", Icon("shambling-zombie"))
    }),
    (M::WISP, MonsterDef {
        ac: 18, health: 1, attack: 11, damage: 1, speed: 6, xp: 2,
        tactics: &[ranged("Drink magic", 2, &[attack(0, 0, &[Mana(-1)])]).on(Prey::Farthest)],
        ..monster("Hungry Wisp", Icon("spark-spirit"))
    }),
    (M::PUFFCAP, MonsterDef {
        ac: 11, health: 2, attack: 10, damage: 1, speed: 3, xp: 1,
        passives: &[On(Trigger::Falls, &[To(Who::Foes(1), &[check(A::RESISTANCE, 12, &[], &[Give(C::POISONED)])])])],
        tactics: &[melee("Spore puff", &[To(Who::Foes(1), STRIKE)])],
        ..monster("Puffcap", Icon("mushroom-gills"))
    }),
    (M::RIME_WRAITH, MonsterDef {
        ac: 16, health: 4, attack: 11, damage: 1, speed: 5, xp: 3,
        tactics: &[melee("Steal warmth", &[attack(0, 0, &[Give(C::DAZED), To(Who::User, &[Heal(1)])])])],
        ..monster("Rime Wraith", Icon("floating-ghost"))
    }),
    (M::TUSKER, MonsterDef {
        ac: 14, health: 5, attack: 9, damage: 1, speed: 7, xp: 3,
        tactics: &[melee("Charge", &[attack(2, 2, &[])]).when(Test::Unengaged), melee("Gore", STRIKE)],
        ..monster("Tusker", Icon("boar"))
    }),
    (M::IRON_SENTRY, MonsterDef {
        ac: 15, health: 4, attack: 10, damage: 2, speed: 3, xp: 3,
        passives: &[Bonus(Stat::Toughness, 1), Is(Quirk::Immune(C::POISONED))],
        tactics: &[melee("Piston", STRIKE)],
        ..monster("Iron Sentry", Icon("metal-golem-head"))
    }),
    (M::CINDER_IMP, MonsterDef {
        ac: 15, health: 3, attack: 10, damage: 1, speed: 5, xp: 2,
        passives: &[Is(Quirk::Immune(C::BURNING)), On(Trigger::Falls, &[Place(F::EMBERS)])],
        tactics: &[ranged("Spit fire", 3, &[attack(0, 0, &[Give(C::BURNING)])])],
        ..monster("Cinder Imp", Icon("imp"))
    }),
    (M::POWDER_MITE, MonsterDef {
        ac: 13, health: 1, attack: 0, damage: 0, speed: 4, xp: 1,
        tactics: &[
            own("Explode", &[To(Who::Foes(1), &[check(A::REACTION, 13, &[], &[Maim(3)])]), End]).when(Test::Engaged),
        ],
        ..monster("Powder Mite", Icon("unlit-bomb"))
    }),
    (M::GNAWMOTHER, MonsterDef {
        ac: 14, health: 10, attack: 9, damage: 2, speed: 5, xp: 5,
        passives: &[TIRELESS, On(Trigger::Enrages, &[Spawn(Some(M::CAVE_RAT))])],
        tactics: &[own("Call the brood", &[Spawn(Some(M::CAVE_RAT))]).when(Test::Every(4)), melee("Gnaw", STRIKE)],
        enraged: &[
            own("Tail lash", &[To(Who::Foes(1), &[attack(1, -1, &[Push(1)])])]).when(Test::Every(3)),
            melee("Plague bite", &[attack(0, -1, &[Give(C::POISONED)])]).on(Prey::Weakest),
        ],
        ..monster("The Gnawmother", Icon("mouse"))
    }),
    (M::ABBOT_OSSUAR, MonsterDef {
        ac: 14, health: 9, attack: 10, damage: 1, speed: 4, xp: 5,
        passives: &[TIRELESS, On(Trigger::Enrages, &[Spawn(Some(M::BONE_GUARD)), Give(C::WARDED)])],
        tactics: &[
            ranged("Anathema", 6, &[check(A::FOCUS, 13, &[], &[Give(C::HEXED), Maim(4)])]).when(Test::Every(3)),
            ranged("Bone shards", 4, STRIKE).gait(Gait::Withdraw),
        ],
        enraged: &[
            own("Toll the bell", &[Spawn(Some(M::SHAMBLER))]).when(Test::Every(4)),
            ranged("Last rites", 3, &[attack(0, 1, &[To(Who::User, &[Heal(1)])])]).on(Prey::Weakest),
        ],
        ..monster("Abbot Ossuar", Icon("crowned-skull"))
    }),
    (M::MOTHER_MOREL, MonsterDef {
        ac: 13, health: 12, attack: 10, damage: 1, speed: 3, xp: 5,
        passives: &[TIRELESS, Is(Quirk::Immune(C::POISONED)), On(Trigger::Enrages, &[Spawn(Some(M::PUFFCAP))])],
        tactics: &[
            ranged("Seed the floor", 5,
                &[Place(F::SPORES), check(A::RESISTANCE, 12, &[], &[Maim(4)])]).when(Test::Every(3)),
            ranged("Creeping roots", 4, &[attack(0, 0, &[Pull(2)])]),
        ],
        enraged: &[
            own("Bloom",
                &[To(Who::Foes(3), &[check(A::RESISTANCE, 11, &[], &[Give(C::POISONED)])])]).when(Test::Every(3)),
            ranged("Strangle", 2, &[attack(0, 1, &[Give(C::SLOWED)])]),
        ],
        ..monster("Mother Morel", Icon("grass-mushroom"))
    }),
    (M::ANVIL_KING, MonsterDef {
        ac: 16, health: 12, attack: 10, damage: 2, speed: 4, xp: 5,
        passives: &[TIRELESS, On(Trigger::Enrages, &[Give(C::EXPOSED), Give(C::EMPOWERED)])],
        tactics: &[
            own("Raise the hammer", &[Give(C::EMPOWERED), Give(C::SHIELDED)]).when(Test::Every(4)),
            melee("Hammerfall", &[attack(0, 0, &[Push(2)])]),
            ranged("Hook and chain", 6, &[check(A::STRENGTH, 12, &[], &[Pull(5), Damage(1)])]),
        ],
        enraged: &[
            own("Quake", &[To(Who::Foes(2), &[check(A::AGILITY, 12, &[], &[Maim(4)])])]).when(Test::Every(3)),
            melee("White-hot blow", &[attack(0, 0, &[Place(F::EMBERS)])]),
        ],
        ..monster("The Anvil King", Icon("dwarf-king"))
    }),
    (M::VHARAX, MonsterDef {
        ac: 16, health: 14, attack: 11, damage: 2, speed: 5, xp: 5,
        passives: &[
            TIRELESS,
            Is(Quirk::Immune(C::BURNING)),
            On(Trigger::Enrages, &[To(Who::Foes(2), &[Push(2)]), Spawn(Some(M::CINDER_IMP))]),
        ],
        tactics: &[
            ranged("Ember breath", 4,
                &[To(Who::Foes(1), &[check(A::AGILITY, 12, &[], &[Maim(4)])])]).when(Test::Every(3)),
            melee("Rend", STRIKE),
            ranged("Swoop", 8, &[Join]).on(Prey::Weakest),
        ],
        enraged: &[
            own("Inferno", &[To(Who::Foes(4), &[Give(C::BURNING)])]).when(Test::Every(4)),
            ranged("Fang and tail", 2, &[attack(0, 0, &[]), To(Who::NearestOtherFoe(2), &[attack(0, -1, &[])])]),
        ],
        ..monster("Vharax, the Last Ember", Icon("spiked-dragon-head"))
    }),
];
