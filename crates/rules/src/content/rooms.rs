//! The set pieces. Digits are the posts of the group, which is listed so that any first part of it is a fair fight:
//! a lone hero meets the first two, and a large party meets them all and the first ones again.

use super::tiles::{TileDef, room};
use super::words::*;
use Theme::*;

const AMBUSH: Effects = &[check(A::REACTION, 11, &[], &[To(Who::Monsters, &[Activate])])];

#[rustfmt::skip]
pub(super) const WINE_VAULT: TileDef = TileDef {
    problem: "A brute swings wide in a narrow aisle, and spares no rat.",
    rows: &[b"#..$", b".3.5", b"#..#", b"2.1.", b".4.Q", b"#..#", b"....", b"#..#"],
    group: &[M::TUNNEL_BRUTE, M::CAVE_RAT, M::BLIGHT_SPIDER, M::CAVE_RAT, M::GLOOM_HOUND],
    ..room("Wine Vault", Icon("cellar-barrels"), &[Cellar])
};

#[rustfmt::skip]
pub(super) const SPINNERY: TileDef = TileDef {
    problem: "The spiders are frail, but webs lie between you and them.",
    rows: &[b"$..#", b"1..3", b".ww.", b".5..", b"w2.w", b"T.4.", b"....", b"#..#"],
    group: &[M::BLIGHT_SPIDER, M::CAVE_RAT, M::BLIGHT_SPIDER, M::CAVE_RAT, M::TUNNEL_BRUTE],
    ..room("The Spinnery", Icon("spider-face"), &[Cellar])
};

#[rustfmt::skip]
pub(super) const PIPERS_COURT: TileDef = TileDef {
    problem: "The rats will not stop coming until someone stands beside the piper.",
    rows: &[b"#..$", b".1..", b"#..#", b".35.", b"2..4", b"G...", b"....", b"#..#"],
    group: &[M::RAT_PIPER, M::CAVE_RAT, M::TUNNEL_BRUTE, M::CAVE_RAT, M::GLOOM_HOUND],
    ..room("Piper’s Court", Icon("pan-flute"), &[Cellar])
};

#[rustfmt::skip]
pub(super) const ROTTEN_KENNELS: TileDef = TileDef {
    problem: "Hounds hunt the weakest across a floor full of holes.",
    rows: &[b"$..#", b".1.3", b"O..O", b".5..", b"2O.4", b"....", b"X..O", b"#..#"],
    group: &[M::GLOOM_HOUND, M::CAVE_RAT, M::TUNNEL_BRUTE, M::CAVE_RAT, M::GLOOM_HOUND],
    ..room("Rotten Kennels", Icon("hound"), &[Cellar])
};

#[rustfmt::skip]
pub(super) const BARRICADE: TileDef = TileDef {
    problem: "A door on legs shelters the slingers, until it is shoved aside.",
    rows: &[b"#..$", b".3.5", b".1..", b"2#.4", b"....", b"Q..^", b"....", b"#..#"],
    group: &[M::DOOR_BEARER, M::LOOKOUT, M::GOBLIN_SLINGER, M::LOOKOUT, M::GOBLIN_SLINGER],
    ..room("The Barricade", Icon("barricade"), &[Warren])
};

#[rustfmt::skip]
pub(super) const GOBLIN_KITCHEN: TileDef = TileDef {
    problem: "Firepots punish a party that keeps together.",
    rows: &[b"$..#", b".1..", b".ee.", b"3..5", b".24.", b"T...", b"....", b"#..#"],
    group: &[M::FIREPOT_GOBLIN, M::LOOKOUT, M::TUNNEL_BRUTE, M::LOOKOUT, M::FIREPOT_GOBLIN],
    ..room("Goblin Kitchen", Icon("cauldron"), &[Warren])
};

#[rustfmt::skip]
pub(super) const SHAMANS_HUT: TileDef = TileDef {
    problem: "Nothing stays hurt while the shaman can see it.",
    rows: &[b"#..$", b".3..", b".#..", b".1.5", b"2..#", b"..4.", b"l...", b"#..#"],
    group: &[M::TUNNEL_BRUTE, M::LOOKOUT, M::HEDGE_SHAMAN, M::LOOKOUT, M::DOOR_BEARER],
    ..room("Shaman’s Hut", Icon("totem-mask"), &[Warren])
};

#[rustfmt::skip]
pub(super) const THIEVES_ALLEY: TileDef = TileDef {
    problem: "It is very quiet. That is the ambush.",
    rows: &[b"$..#", b".3..", b"#..#", b"x.5.", b".1.x", b"2..4", b"...R", b"#..#"],
    group: &[M::CUTPURSE, M::LOOKOUT, M::GOBLIN_SLINGER, M::LOOKOUT, M::HEDGE_SHAMAN],
    arrival: AMBUSH,
    ..room("Thieves’ Alley", Icon("robber"), &[Warren])
};

#[rustfmt::skip]
pub(super) const LONG_CULVERT: TileDef = TileDef {
    problem: "Harpoons fly down straight lines, and a crab plugs the only dry one.",
    rows: &[b"#..$", b"1..5", b".~..", b".3.~", b"~..2", b"4.~.", b"...l", b"#..#"],
    group: &[M::HARPOONER, M::OOZELING, M::CISTERN_CRAB, M::OOZELING, M::HARPOONER],
    ..room("Long Culvert", Icon("harpoon-trident"), &[Flooded])
};

#[rustfmt::skip]
pub(super) const LURKERS_POOL: TileDef = TileDef {
    problem: "Whatever the lurker drags in goes through the water first.",
    rows: &[b"$..#", b".1.3", b".~~.", b"5~~.", b"2..4", b"....", b"X...", b"#..#"],
    group: &[M::MIRE_LURKER, M::OOZELING, M::BRINE_HAG, M::OOZELING, M::OOZE],
    ..room("Lurker’s Pool", Icon("tentacles-skull"), &[Flooded])
};

#[rustfmt::skip]
pub(super) const SETTLING_TANK: TileDef = TileDef {
    problem: "Every ooze that dies is one more thing in the way.",
    rows: &[b"#..$", b"..5.", b"1..3", b".OO.", b"2..4", b"....", b"T..Q", b"#..#"],
    group: &[M::OOZE, M::OOZELING, M::OOZE, M::OOZELING, M::HARPOONER],
    ..room("Settling Tank", Icon("slime"), &[Flooded])
};

#[rustfmt::skip]
pub(super) const HAGS_WEIR: TileDef = TileDef {
    problem: "Two crabs that cannot be shoved, and a hag who mends them.",
    rows: &[b"$..#", b".3..", b"~..~", b".15.", b"2..4", b"#..G", b"....", b"#..#"],
    group: &[M::CISTERN_CRAB, M::OOZELING, M::BRINE_HAG, M::OOZELING, M::CISTERN_CRAB],
    ..room("Hag’s Weir", Icon("witch-face"), &[Flooded])
};

#[rustfmt::skip]
pub(super) const HONOUR_GUARD: TileDef = TileDef {
    problem: "Halberds reach three squares, and the guards shield each other.",
    rows: &[b"#..$", b".5..", b"#..#", b".13.", b"2..4", b"*..*", b"R...", b"#..#"],
    group: &[M::BONE_GUARD, M::CREEPING_HAND, M::BONE_GUARD, M::CREEPING_HAND, M::WISP],
    ..room("Hall of the Guard", Icon("skeleton"), &[Crypt])
};

#[rustfmt::skip]
pub(super) const BELFRY: TileDef = TileDef {
    problem: "The bell hurts at two paces. It is safest right under it.",
    rows: &[b"$..#", b"3..5", b"....", b".1..", b"2..4", b".O..", b"...G", b"#..#"],
    group: &[M::BELL_RINGER, M::CREEPING_HAND, M::SHAMBLER, M::CREEPING_HAND, M::WISP],
    ..room("The Belfry", Icon("bell-shield"), &[Crypt])
};

#[rustfmt::skip]
pub(super) const OPEN_GRAVES: TileDef = TileDef {
    problem: "The caller fills the room faster than you can empty it.",
    rows: &[b"#..$", b"..1.", b"O..O", b".3.5", b"O2..", b"..4O", b"l...", b"#..#"],
    group: &[M::GRAVE_CALLER, M::CREEPING_HAND, M::SHAMBLER, M::CREEPING_HAND, M::BONE_GUARD],
    ..room("Open Graves", Icon("tombstone"), &[Crypt])
};

#[rustfmt::skip]
pub(super) const SCRIPTORIUM: TileDef = TileDef {
    problem: "Wisps drink mana from behind the shelves, and blades miss them.",
    rows: &[b"$..#", b"1.#3", b"....", b"#5.#", b".2..", b".#.4", b"...T", b"#..#"],
    group: &[M::WISP, M::CREEPING_HAND, M::BELL_RINGER, M::CREEPING_HAND, M::GRAVE_CALLER],
    ..room("Scriptorium", Icon("bookshelf"), &[Crypt])
};

#[rustfmt::skip]
pub(super) const BOAR_RUN: TileDef = TileDef {
    problem: "Tuskers charge in lines, and care nothing for what is in them.",
    rows: &[b"#..$", b".1.3", b"....", b"s5..", b"..2s", b"4...", b"Q...", b"#..#"],
    group: &[M::TUSKER, M::PUFFCAP, M::TUSKER, M::PUFFCAP, M::MOULD_NURSE],
    ..room("Boar Run", Icon("boar"), &[Fungal])
};

#[rustfmt::skip]
pub(super) const THORN_BEDS: TileDef = TileDef {
    problem: "Two fans of thorns overlap, and the gaps are full of spores.",
    rows: &[b"$..#", b".5..", b"1..3", b".s..", b"2.s4", b"....", b"...T", b"#..#"],
    group: &[M::THORN_SPITTER, M::PUFFCAP, M::THORN_SPITTER, M::PUFFCAP, M::BARK_WARDEN],
    ..room("Thorn Beds", Icon("carnivorous-plant"), &[Fungal])
};

#[rustfmt::skip]
pub(super) const NURSERY: TileDef = TileDef {
    problem: "The nurse heals whatever huddles. Break the huddle.",
    rows: &[b"#..$", b"..3.", b".15.", b".24.", b"s..s", b"....", b"X...", b"#..#"],
    group: &[M::BARK_WARDEN, M::PUFFCAP, M::MOULD_NURSE, M::PUFFCAP, M::THORN_SPITTER],
    ..room("The Nursery", Icon("mushrooms"), &[Fungal])
};

#[rustfmt::skip]
pub(super) const PUFFBALL_LAWN: TileDef = TileDef {
    problem: "Puffcaps burst when they die. Kill them from afar.",
    rows: &[b"$..#", b".1..", b"#.3.", b"..5#", b"2..4", b"....", b"l..F", b"#..#"],
    group: &[M::MOULD_NURSE, M::PUFFCAP, M::TUSKER, M::PUFFCAP, M::BLIGHT_SPIDER],
    ..room("Puffball Lawn", Icon("mushroom-gills"), &[Fungal])
};

#[rustfmt::skip]
pub(super) const TROLL_BRIDGE: TileDef = TileDef {
    problem: "A troll that mends, on a bridge with no rail.",
    rows: &[b"#..$", b"3..5", b"O..O", b"O1.O", b"2..4", b"....", b"T...", b"#..#"],
    group: &[M::SNOW_TROLL, M::FROSTLING, M::RIME_WRAITH, M::FROSTLING, M::WINTER_WOLF],
    ..room("Troll Bridge", Icon("troll"), &[Frost])
};

#[rustfmt::skip]
pub(super) const WOLF_DEN: TileDef = TileDef {
    problem: "The snow has tracks going in, and none coming out.",
    rows: &[b"$..#", b"....", b"1#.3", b".5..", b"i..i", b"2..4", b"...R", b"#..#"],
    group: &[M::WINTER_WOLF, M::FROSTLING, M::WINTER_WOLF, M::FROSTLING, M::ICICLE_WITCH],
    arrival: AMBUSH,
    ..room("Wolf Den", Icon("wolf-howl"), &[Frost])
};

#[rustfmt::skip]
pub(super) const MIRROR_LAKE: TileDef = TileDef {
    problem: "The witch keeps her distance, and every icefall leaves a frostling.",
    rows: &[b"#..$", b".1..", b"i.i.", b"3i.5", b".2i.", b"i..4", b"X...", b"#..#"],
    group: &[M::ICICLE_WITCH, M::FROSTLING, M::SNOW_TROLL, M::FROSTLING, M::RIME_WRAITH],
    ..room("Mirror Lake", Icon("frozen-block"), &[Frost])
};

#[rustfmt::skip]
pub(super) const COLD_CHOIR: TileDef = TileDef {
    problem: "Wraiths breathe on those who hang back, and feed on those who close.",
    rows: &[b"$..#", b".5..", b"1..3", b".#..", b"2.#4", b"....", b"...l", b"#..#"],
    group: &[M::RIME_WRAITH, M::FROSTLING, M::RIME_WRAITH, M::FROSTLING, M::SNOW_TROLL],
    ..room("Cold Choir", Icon("floating-ghost"), &[Frost])
};

#[rustfmt::skip]
pub(super) const PROVING_RANGE: TileDef = TileDef {
    problem: "The bolt throwers cover every lane. Make them cover their friends.",
    rows: &[b"1..$", b"...3", b".5..", b"....", b".2#.", b"...4", b"Q...", b"#..#"],
    group: &[M::BOLT_THROWER, M::POWDER_MITE, M::BOLT_THROWER, M::POWDER_MITE, M::IRON_SENTRY],
    ..room("Proving Range", Icon("archery-target"), &[Forge])
};

#[rustfmt::skip]
pub(super) const POWDER_STORE: TileDef = TileDef {
    problem: "Armour turns blades. It does not turn a lit mite, shoved back.",
    rows: &[b"$..#", b"..5.", b".13.", b"#..#", b"2..4", b"....", b"T..Q", b"#..#"],
    group: &[M::IRON_SENTRY, M::POWDER_MITE, M::IRON_SENTRY, M::POWDER_MITE, M::TINKER],
    ..room("Powder Store", Icon("unlit-bomb"), &[Forge])
};

#[rustfmt::skip]
pub(super) const CASTING_FLOOR: TileDef = TileDef {
    problem: "The golem cannot be moved, and leaves less floor with every pour.",
    rows: &[b"#..$", b".3..", b"e.5e", b".1..", b"2..e", b"e.4.", b"...G", b"#..#"],
    group: &[M::SLAG_GOLEM, M::POWDER_MITE, M::TINKER, M::POWDER_MITE, M::BOLT_THROWER],
    ..room("Casting Floor", Icon("lava"), &[Forge])
};

#[rustfmt::skip]
pub(super) const REPAIR_SHOP: TileDef = TileDef {
    problem: "Two tinkers mend faster than you break, but only at arm’s length.",
    rows: &[b"$..#", b"3..5", b".1..", b"^..^", b".24.", b"....", b"X...", b"#..#"],
    group: &[M::IRON_SENTRY, M::POWDER_MITE, M::TINKER, M::POWDER_MITE, M::TINKER],
    ..room("Repair Shop", Icon("tinker"), &[Forge])
};

#[rustfmt::skip]
pub(super) const HATCHERY: TileDef = TileDef {
    problem: "Drakelings never breathe from the same place twice.",
    rows: &[b"#..$", b"1..3", b".e..", b".5e.", b"2..4", b"....", b"l...", b"#..#"],
    group: &[M::DRAKELING, M::CINDER_IMP, M::DRAKELING, M::CINDER_IMP, M::EMBER_PRIEST],
    ..room("The Hatchery", Icon("dinosaur-egg"), &[Ember])
};

#[rustfmt::skip]
pub(super) const ASH_GATE: TileDef = TileDef {
    problem: "Two knights hold a gate, and their swords sweep each other’s squares.",
    rows: &[b"$..#", b".5..", b"2..4", b"#13#", b"....", b"O..O", b"...Q", b"#..#"],
    group: &[M::ASH_KNIGHT, M::CINDER_IMP, M::ASH_KNIGHT, M::CINDER_IMP, M::EMBER_PRIEST],
    ..room("Ash Gate", Icon("black-knight-helm"), &[Ember])
};

#[rustfmt::skip]
pub(super) const FIRE_ALTAR: TileDef = TileDef {
    problem: "Everything near the priest hits harder.",
    rows: &[b"#..$", b".1..", b"2..4", b".35.", b"e..e", b"....", b"G...", b"#..#"],
    group: &[M::EMBER_PRIEST, M::CINDER_IMP, M::MAGMA_TOAD, M::CINDER_IMP, M::ASH_KNIGHT],
    ..room("Fire Altar", Icon("fire-shrine"), &[Ember])
};

#[rustfmt::skip]
pub(super) const TOAD_WALLOW: TileDef = TileDef {
    problem: "Stand off and be shelled, or close and be pulled through the coals.",
    rows: &[b"$..#", b".1..", b".ee3", b"5e..", b"2..4", b"....", b"...X", b"#..#"],
    group: &[M::MAGMA_TOAD, M::CINDER_IMP, M::DRAKELING, M::CINDER_IMP, M::MAGMA_TOAD],
    ..room("Toad Wallow", Icon("frog"), &[Ember])
};

#[rustfmt::skip]
pub(super) const HOLDING_PEN: TileDef = TileDef {
    problem: "A goblin with a firepot is eyeing the cage.",
    rows: &[b"#..#", b"1..3", b"....", b"5..!", b".2.4", b"....", b"Q...", b"#..#"],
    group: &[M::FIREPOT_GOBLIN, M::LOOKOUT, M::DOOR_BEARER, M::LOOKOUT, M::GOBLIN_SLINGER],
    ..room("Holding Pen", Icon("prisoner"), &[])
};

#[rustfmt::skip]
pub(super) const RAT_RUN: TileDef = TileDef {
    problem: "Two rats, and neither is brave.",
    rows: &[b"#1.2", b"....", b"....", b"#..#"],
    group: &[M::CAVE_RAT, M::CAVE_RAT],
    ..room("Rat Run", Icon("rat"), &[])
};
