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
    &[realm(A::CELLARS, 6, 6), realm(A::WARRENS, 2, 0)],
    &[realm(A::SLUICES, 3, 0), realm(A::ABBEY, 3, 3), realm(A::GARDEN, 3, 3)],
    &[realm(A::BEACON, 3, 3), realm(A::FORGE, 3, 0), realm(A::EMBERDEEP, 3, 0)],
];

/// Added to that menace for parties of 1 to 5.
pub(super) const PARTY_MENACE: [i8; 5] = [0, 0, 0, 0, 0];
pub(super) const HARD_FIGHT_MENACE: i8 = 3;
