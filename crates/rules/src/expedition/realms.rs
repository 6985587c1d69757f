//! Where each act may be set, and how strong its monsters are there. The campaign's menace has no part in it.

use crate::AdventureId as A;

/// A theme, with the rooms, the twist and the villain of its adventure.
#[derive(Debug, PartialEq)]
pub(super) struct Realm {
    pub adventure: A,
    /// The menace of its rooms, and of its villain's arena, for three heroes.
    pub rooms: i8,
    pub arena: i8,
}

const fn realm(adventure: A, rooms: i8, arena: i8) -> Realm {
    Realm { adventure, rooms, arena }
}

/// The seed takes one from each.
pub(super) const REALMS: [&[Realm]; 3] = [
    &[realm(A::CELLARS, 21, 10), realm(A::WARRENS, -1, 10)],
    &[realm(A::SLUICES, 9, 11), realm(A::ABBEY, 12, 16), realm(A::GARDEN, 9, 21)],
    &[realm(A::BEACON, 29, 35), realm(A::FORGE, 29, 24), realm(A::EMBERDEEP, 30, 12)],
];

/// For parties of 1 to 5: what is added to that menace, and after the first act to a room's group.
pub(super) const BY_PARTY: [(i8, i8); 5] = [(-1, 0), (0, 0), (0, 1), (2, 1), (4, 1)];
pub(super) const HARD_FIGHT_MENACE: i8 = 2;
