//! Where the villains wait. An objective that asks for the last tile means the one farthest from the way in.

use super::tiles::{TileDef, room};
use super::words::*;

#[rustfmt::skip]
pub(super) const COAL_HOLE: TileDef = TileDef {
    problem: "The thumping is in here.",
    rows: &[b"#m.#", b"....", b"....", b"#..#"],
    group: &[],
    ..room("Coal Hole", Icon("coal-pile"), &[])
};

#[rustfmt::skip]
pub(super) const NEST: TileDef = TileDef {
    problem: "She has gnawed the pillars nearly through.",
    rows: &[
        b"#..3...#",
        b".?..m.?.",
        b"..#..#1.",
        b".2.?....",
        b"....?...",
        b"Q.#..#?.",
        b"......T.",
        b"#..?...#",
    ],
    group: &[M::CAVE_RAT, M::CAVE_RAT, M::GLOOM_HOUND],
    ..room("The Nest", Icon("nest-eggs"), &[])
};

#[rustfmt::skip]
pub(super) const GAOL: TileDef = TileDef {
    problem: "Two cages, far apart, and a gaoler with a lamp.",
    rows: &[
        b"#!..?..#",
        b".2?..m..",
        b".#...#..",
        b"...?..?.",
        b".3....1!",
        b"G.#.?...",
        b"......X.",
        b"#..#...#",
    ],
    group: &[M::LOOKOUT, M::DOOR_BEARER, M::LOOKOUT],
    ..room("The Gaol", Icon("dungeon-gate"), &[])
};

#[rustfmt::skip]
pub(super) const SLUICE_HALL: TileDef = TileDef {
    problem: "Two gates to open, and then the far corner to reach.",
    rows: &[
        b"!..?#...",
        b".?.~?...",
        b"..~m~.?.",
        b"?.1~..2.",
        b"..?.~?..",
        b".3..?..~",
        b"l.~...?.",
        b"#..#...!",
    ],
    group: &[M::OOZELING, M::HARPOONER, M::OOZELING],
    ..room("Sluice Hall", Icon("flood"), &[])
};

#[rustfmt::skip]
pub(super) const CHAPTER_HOUSE: TileDef = TileDef {
    problem: "No blade bites the abbot while his dead stand near.",
    rows: &[
        b"##....##",
        b"#?.m..?#",
        b"..1..2..",
        b".?.#O.?.",
        b"...3....",
        b"?.O..#.?",
        b"T...?..G",
        b"#..#...#",
    ],
    group: &[M::CREEPING_HAND, M::BONE_GUARD, M::CREEPING_HAND],
    ..room("Chapter House", Icon("church"), &[])
};

#[rustfmt::skip]
pub(super) const HEART_OF_THE_GARDEN: TileDef = TileDef {
    problem: "She is slow, until somebody touches the crown.",
    rows: &[
        b"#..s...#",
        b".s..m.!.",
        b"...?....",
        b".1..s.2.",
        b"?.s.?...",
        b".?.3..s.",
        b"T.?.....",
        b"#..?..F#",
    ],
    group: &[M::PUFFCAP, M::THORN_SPITTER, M::PUFFCAP],
    ..room("Heart of the Garden", Icon("heart-wings"), &[])
};

#[rustfmt::skip]
pub(super) const BEACON_HEIGHT: TileDef = TileDef {
    problem: "The beacon must burn, and the Widow means to snuff it.",
    rows: &[
        b"#m..?..T",
        b"..?..!..",
        b".#..?..?",
        b"1..?..?.",
        b"..i..2..",
        b"O..3..i.",
        b"....i..O",
        b"#..O..X#",
    ],
    group: &[M::FROSTLING, M::WINTER_WOLF, M::FROSTLING],
    ..room("Beacon Height", Icon("lighthouse"), &[])
};

#[rustfmt::skip]
pub(super) const GREAT_ANVIL: TileDef = TileDef {
    problem: "His guard is up whenever his hammer is.",
    rows: &[
        b"X..??..X",
        b"...m....",
        b".?.##.?.",
        b"1..##..2",
        b".?....?.",
        b"...3....",
        b"..?..?.Q",
        b"#..#...#",
    ],
    group: &[M::POWDER_MITE, M::TINKER, M::POWDER_MITE],
    ..room("The Great Anvil", Icon("anvil-impact"), &[])
};

#[rustfmt::skip]
pub(super) const EMBER_HOARD: TileDef = TileDef {
    problem: "He is too hot to strike while standing still.",
    rows: &[
        b"#?..?..#",
        b"?..m...?",
        b".#...#..",
        b"..?1.?2.",
        b"?......?",
        b".#.3?#..",
        b"l..?...X",
        b"#..?..F#",
    ],
    group: &[M::CINDER_IMP, M::EMBER_PRIEST, M::CINDER_IMP],
    ..room("The Ember Hoard", Icon("dragon-orb"), &[])
};
