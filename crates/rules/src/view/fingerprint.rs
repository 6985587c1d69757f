//! Hashing the state so that a first-edition game keeps its released fingerprint: the fields that the first release
//! had come first, in their order, and later ones count only when they hold something.

use super::{Feature, Monster, Turn, View};
use crate::HeroRecord;
use crate::board::Laid;
use crate::engine::Secrets;
use std::hash::{Hash, Hasher};

macro_rules! hash {
    ($Type:ident: $($released:ident),+; later $($later:ident),+; $(never $($derived:ident),+;)?) => {
        impl Hash for $Type {
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                // Naming every field makes a new one an error here.
                let Self { $($released,)+ $($later,)+ $($($derived: _,)+)? } = self;
                $($released.hash(hasher);)+
                $(if !is_default($later) {
                    (stringify!($later), $later).hash(hasher);
                })+
            }
        }
    };
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

hash! { HeroRecord: id, level, points, attributes, pack, readied; later talents; never edition; }
hash! { Laid: tile, origin, turns, open; later sealed, part; }
hash! { Feature: id, square; later wounds; }
hash! { Monster: serial, kind, body, max_health, owner, enraged; later mark, marks_made, arrived, landed, parted; }
hash! {
    Turn: number, hero, moves, walked, actions, has_moved, has_acted, has_slain, treasure;
    later shoves, has_pressed_on;
}
hash! { Secrets: reveals, dice, fixed_rolls, tiles, monsters, encounters, treasures; later behind; }
hash! {
    View: quest, menace, depth, board, features, heroes, monsters, last_serial, turn, xp, surges, torch,
        environment, progress, fighting, kills, treasures, outcome;
    later handicap, dread, exits, is_floor, gold;
    never edition, found, deeds;
}
