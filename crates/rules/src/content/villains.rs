//! The villains. Each marks in a cycle, strikes between its marks, and changes its arena when it is enraged.

use super::monsters::{MonsterDef, Role::Villain, monster};
use super::tactics::blow;
use super::words::*;
use crate::effect::Effect;

const TIRELESS: Passive = Is(Quirk::Immune(C::STUNNED));
const IMMOVABLE: Passive = Is(Quirk::Immovable);
/// Without it a long fight ends in plain attacks, with nothing to choose between.
const SECOND_WIND: Effect = To(Who::Heroes, &[Mana(2)]);
const DAUNTING: Passive = On(Trigger::Appears, &[SECOND_WIND]);

/// She spares none of her brood, so they are best left where her blows will fall.
#[rustfmt::skip]
pub(super) const GNAWMOTHER: MonsterDef = MonsterDef {
    ac: 15, health: 14, attack: 9, damage: 2, speed: 5, xp: 5,
    passives: &[
        TIRELESS,
        IMMOVABLE,
        DAUNTING,
        On(Trigger::MarkLands, &[If(Test::FewerThan(3), &[Spawn(Some(M::CAVE_RAT))])]),
        On(Trigger::Enrages, &[SECOND_WIND, Scatter(F::PIT)]),
    ],
    tactics: &[
        mark("Tail sweep", 1, Around(1), &[Push(1)]).when(Test::Cycle(1, 2)),
        mark("Lunge", 5, Line(5), &[]).when(Test::Cycle(2, 2)).gait(Gait::Circle),
        melee("Gnaw", STRIKE),
    ],
    enraged: &[
        mark("Gnaw the props", 6, Blast(1), &[]).when(Test::Cycle(1, 2)).leaving(F::PIT).gait(Gait::Circle),
        mark("Thrash", 1, Around(1), &[Push(2)]).when(Test::Cycle(2, 2)),
        melee("Plague bite", &[attack(0, 0, &[Give(C::POISONED)])]).on(Prey::Weakest),
    ],
    ..monster("The Gnawmother", Icon("mouse")).playing(Villain)
};

/// He would sooner burn his prisoners than lose them: somebody must stand in the way.
#[rustfmt::skip]
pub(super) const TURNKEY: MonsterDef = MonsterDef {
    ac: 17, health: 20, attack: 13, damage: 4, speed: 4, xp: 5,
    passives: &[
        TIRELESS,
        IMMOVABLE,
        DAUNTING,
        Is(Quirk::Keeper),
        On(Trigger::Enrages, &[SECOND_WIND, Scatter(F::SNARE), Spawn(Some(M::LOOKOUT))]),
    ],
    tactics: &[
        mark("Throw the lamp", 9, Cross(1), &[]).on(Prey::Thing).when(Test::Cycle(1, 2)),
        mark("Chain lash", 4, Line(4), &[Pull(3)]).gait(Gait::Circle),
        melee("Cosh", blow!(REACTION, 4)),
    ],
    enraged: &[
        mark("Burn them all", 9, Blast(1), &[Give(C::BURNING)]).on(Prey::Thing),
        mark("Whirl the chain", 2, Around(2), &[Push(1)]),
        ranged("Collar", 3, blow!(CONTROL, 4, Pull(2))).on(Prey::Farthest),
    ],
    ..monster("Turnkey Skarn", Icon("keyring")).playing(Villain)
};

/// Hard to hurt from afar, and forever dragging the party from the gates. It is quicker to outrun her.
#[rustfmt::skip]
pub(super) const UNDERTOW: MonsterDef = MonsterDef {
    ac: 17, health: 22, attack: 14, damage: 4, speed: 6, xp: 5,
    passives: &[
        TIRELESS,
        IMMOVABLE,
        DAUNTING,
        Is(Quirk::Keeper),
        BonusIf(Test::Distant, Stat::Ac, 4),
        On(Trigger::Enrages, &[SECOND_WIND, Scatter(F::WATER), Spawn(Some(M::OOZELING))]),
    ],
    tactics: &[
        mark("Riptide", 7, Line(7), &[Pull(4)]).when(Test::Cycle(1, 2)).gait(Gait::Withdraw),
        mark("Whirlpool", 7, Blast(1), &[Give(C::SLOWED)]).when(Test::Cycle(2, 2)).leaving(F::WATER),
        melee("Snap", STRIKE).gait(Gait::Circle),
    ],
    enraged: &[
        mark("Geysers", 9, Rain, &[Give(C::DAZED)]).when(Test::Cycle(1, 2)),
        mark("Flood surge", 4, Cone(4), &[Push(3)]).when(Test::Cycle(2, 2)),
        ranged("Drag under", 3, blow!(ENDURANCE, 4, Pull(2))).on(Prey::Farthest),
    ],
    ..monster("Old Undertow", Icon("sea-serpent")).playing(Villain)
};

/// His dead take his wounds for him, so they must be cleared or shoved away first.
#[rustfmt::skip]
pub(super) const ABBOT_OSSUAR: MonsterDef = MonsterDef {
    ac: 16, health: 10, attack: 12, damage: 2, speed: 3, xp: 5,
    passives: &[
        TIRELESS,
        IMMOVABLE,
        DAUNTING,
        BonusIf(Test::Escorted, Stat::Toughness, 2),
        On(Trigger::MarkLands, &[If(Test::FewerThan(3), &[Spawn(Some(M::CREEPING_HAND))])]),
        On(Trigger::Enrages, &[SECOND_WIND, Scatter(F::RUNE), Spawn(Some(M::BONE_GUARD))]),
    ],
    tactics: &[
        mark("Anathema", 6, Cross(3), &[Give(C::HEXED)]).when(Test::Cycle(1, 2)).gait(Gait::Withdraw),
        mark("Knell", 2, Ring(2), &[Give(C::DAZED)]).when(Test::Cycle(2, 2)),
        ranged("Bone shards", 4, blow!(PERCEPTION, 3)),
    ],
    enraged: &[
        mark("Call the roll", 9, Rain, &[Give(C::WEAKENED)]).when(Test::Cycle(1, 2)).gait(Gait::Withdraw),
        mark("Excommunicate", 4, Cone(4), &[Push(2)]).when(Test::Cycle(2, 2)),
        ranged("Last rites", 3, &[attack(0, 0, &[To(Who::User, &[Heal(1)])])]).on(Prey::Weakest),
    ],
    ..monster("Abbot Ossuar", Icon("crowned-skull")).playing(Villain)
};

/// Slow while she has the crown, and close behind whoever takes it. Her wounds close too fast for a siege.
#[rustfmt::skip]
pub(super) const MOTHER_MOREL: MonsterDef = MonsterDef {
    ac: 17, health: 22, attack: 14, damage: 4, speed: 2, xp: 5,
    passives: &[
        TIRELESS,
        IMMOVABLE,
        DAUNTING,
        Is(Quirk::Keeper),
        Is(Quirk::Immune(C::POISONED)),
        On(Trigger::Enrages, &[SECOND_WIND, Give(C::UPROOTED), Scatter(F::SPORES)]),
        On(Trigger::MarkLands, &[If(Test::FewerThan(3), &[Spawn(Some(M::PUFFCAP))])]),
    ],
    tactics: &[
        mark("Seed the floor", 6, Blast(1), &[]).when(Test::Cycle(1, 2)).leaving(F::SPORES),
        mark("Bloom", 2, Around(2), &[Give(C::POISONED)]).when(Test::Cycle(2, 2)),
        ranged("Creeping roots", 4, blow!(STRENGTH, 4, Pull(1))),
    ],
    enraged: &[
        mark("Root snare", 6, Cross(2), &[Give(C::SLOWED)]).when(Test::Cycle(1, 2)).leaving(F::SPORES),
        mark("Reel in", 6, Line(6), &[Pull(3)]).when(Test::Cycle(2, 2)),
        ranged("Strangle", 2, blow!(ENDURANCE, 4)),
    ],
    ..monster("Mother Morel", Icon("grass-mushroom")).playing(Villain)
};

/// She keeps her distance and goes for the beacon, which only a body can shield.
#[rustfmt::skip]
pub(super) const WINTER_WIDOW: MonsterDef = MonsterDef {
    ac: 19, health: 28, attack: 15, damage: 4, speed: 5, xp: 5,
    passives: &[
        TIRELESS,
        IMMOVABLE,
        DAUNTING,
        Is(Quirk::Keeper),
        On(Trigger::Enrages, &[SECOND_WIND, Scatter(F::ICE), Spawn(Some(M::WINTER_WOLF))]),
    ],
    tactics: &[
        mark("Snuff the flame", 9, Blast(1), &[]).on(Prey::Thing).when(Test::Cycle(1, 2)).gait(Gait::Withdraw),
        mark("Killing breath", 4, Cone(4), &[Give(C::SLOWED)]),
        ranged("Icicle", 4, blow!(PERCEPTION, 4)).gait(Gait::Circle),
    ],
    enraged: &[
        mark("Black frost", 9, Cross(3), &[Push(2)]).on(Prey::Thing).when(Test::Cycle(1, 2)),
        mark("Whiteout", 9, Rain, &[Give(C::WEAKENED)]),
        ranged("Gale", 4, blow!(FOCUS, 4, Push(2))).gait(Gait::Circle),
    ],
    ..monster("The Winter Widow", Icon("frozen-body")).playing(Villain)
};

/// Braced while his hammer is up. Flank him, or let his own mites and crossbows do the work.
#[rustfmt::skip]
pub(super) const ANVIL_KING: MonsterDef = MonsterDef {
    ac: 17, health: 14, attack: 15, damage: 4, speed: 4, xp: 5,
    passives: &[
        TIRELESS,
        IMMOVABLE,
        DAUNTING,
        BonusIf(Test::UserMarking, Stat::Toughness, 2),
        On(Trigger::MarkLands, &[If(Test::FewerThan(3), &[Spawn(Some(M::POWDER_MITE))])]),
        On(Trigger::Enrages, &[SECOND_WIND, Scatter(F::EMBERS), Give(C::EXPOSED)]),
    ],
    tactics: &[
        mark("Hammerfall", 3, Cone(3), &[Push(2)]).when(Test::Cycle(1, 2)),
        mark("Hook and chain", 7, Line(7), &[Pull(5)]).when(Test::Cycle(2, 2)).on(Prey::Farthest),
        melee("Tongs", blow!(CONTROL, 4)),
    ],
    enraged: &[
        mark("Stamp", 1, Around(1), &[Give(C::DAZED)]).when(Test::Cycle(1, 2)),
        mark("Quake", 2, Ring(2), &[Push(1)]).when(Test::Cycle(2, 2)),
        melee("White-hot blow", blow!(RESISTANCE, 4, Place(F::EMBERS))),
    ],
    ..monster("The Anvil King", Icon("dwarf-king")).playing(Villain)
};

/// Too hot to strike without moving first, and in the end he takes to the air.
#[rustfmt::skip]
pub(super) const VHARAX: MonsterDef = MonsterDef {
    ac: 19, health: 24, attack: 14, damage: 5, speed: 5, xp: 5,
    passives: &[
        TIRELESS,
        IMMOVABLE,
        DAUNTING,
        Is(Quirk::Immune(C::BURNING)),
        On(Trigger::IsHit, &[If(Test::Still, &[Give(C::BURNING)])]),
        On(Trigger::Enrages,
            &[SECOND_WIND, To(Who::Foes(2), &[Push(2)]), Scatter(F::EMBERS), Spawn(Some(M::CINDER_IMP))]),
    ],
    tactics: &[
        mark("Ember breath", 4, Cone(5), &[Give(C::BURNING)]).when(Test::Cycle(1, 2)).gait(Gait::Circle),
        mark("Wing buffet", 2, Around(2), &[Push(2)]).when(Test::Cycle(2, 2)),
        melee("Rend", blow!(AGILITY, 4)),
    ],
    enraged: &[
        mark("Firefall", 9, Rain, &[Give(C::BURNING)]).when(Test::Cycle(1, 3)).leaving(F::EMBERS),
        mark("Strafe", 8, Line(8), &[]).when(Test::Cycle(2, 3)).gait(Gait::Withdraw),
        mark("Inferno", 6, Blast(2), &[]).when(Test::Cycle(3, 3)),
        melee("Swoop", blow!(REACTION, 4)).on(Prey::Weakest).gait(Gait::Circle),
    ],
    ..monster("Vharax, the Last Ember", Icon("spiked-dragon-head")).playing(Villain)
};
