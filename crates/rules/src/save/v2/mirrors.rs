//! The shapes that have the same fields or variants as their live types, converted both ways from one list.
//! A field or a variant that either side gains is a compile error until it is listed.

use super::expedition::{Floor, Handicap, Run, Wear};
use super::shapes::*;
use crate::{self as live, board, deck, dice, engine, floor, route, view};

/// `name[..]` is a list whose items are converted.
macro_rules! structs {
    (@from $From:ty, $To:ty, $($field:ident $([$list:tt])?),+) => {
        impl From<$From> for $To {
            fn from(from: $From) -> Self {
                Self { $($field: structs!(@field from.$field $(, $list)?)),+ }
            }
        }
    };
    (@field $value:expr) => { $value.into() };
    (@field $value:expr, ..) => { $value.into_iter().map(Into::into).collect() };
    ($($Stored:ty = $Live:ty { $($field:ident $([$list:tt])?),+ })+) => {$(
        structs!(@from $Stored, $Live, $($field $([$list])?),+);
        structs!(@from $Live, $Stored, $($field $([$list])?),+);

        impl From<&$Live> for $Stored {
            fn from(live: &$Live) -> Self {
                live.to_owned().into()
            }
        }
    )+};
}

structs! {
    Body = view::Body { square, health, conditions }
    Cast = view::Cast { card, user, target, at }
    Exit = view::Exit { side, sign }
    Feature = view::Feature { id, square, wounds }
    Floor = floor::Floor { room, handicap, surges, wear[..], omens }
    Handicap = live::content::handicap::Handicap { group, marks, elites, wave }
    PastAdventure = live::PastAdventure {
        quest, difficulty, outcome, party, turns, kills, score, fell, levelled, found
    }
    Run = route::Run { path, stage, wear[..], surges, omens, turns, kills, boon }
    Script = live::Script { rolls, tiles, monsters, encounters, treasures, explored, placed, depth, menace }
    Secrets = engine::Secrets { reveals, dice, fixed_rolls, tiles, monsters, encounters, treasures, behind }
    Tile = board::Laid { tile, origin, turns, open, sealed, part, mirrored }
    Turn = view::Turn {
        number, hero, moves, walked, actions, has_moved, has_acted, has_slain, treasure, shoves, has_pressed_on,
        has_second_die, powers_spent, has_slain_elite
    }
    Wave = view::Wave { due, arrivals }
    Wear = floor::Wear { wounds, mana_spent, half_health, half_mana }
}

macro_rules! enums {
    (@from $From:ty, $To:ty, $($Variant:ident),+) => {
        impl From<$From> for $To {
            fn from(from: $From) -> Self {
                match from { $(<$From>::$Variant => Self::$Variant),+ }
            }
        }
    };
    ($($Stored:ty = $Live:ty { $($Variant:ident),+ })+) => {$(
        enums!(@from $Stored, $Live, $($Variant),+);
        enums!(@from $Live, $Stored, $($Variant),+);
    )+};
}

enums! {
    Claim = view::Claim { Unearned, Earned, Drawn }
    Side = live::Side { North, East, South, West }
    Sign = live::Sign { Fight, HardFight, Shrine, Find, Unknown, Key, Vault, Goal }
}

impl From<dice::Dice> for Dice {
    fn from(dice: dice::Dice) -> Self {
        Self { seed: Seed(dice.position.seed), drawn: dice.position.drawn }
    }
}

impl From<Dice> for dice::Dice {
    fn from(Dice { seed, drawn }: Dice) -> Self {
        dice::Position { seed: seed.0, drawn }.into()
    }
}

impl<T> From<deck::Deck<T>> for Deck<T> {
    fn from(deck::Deck { draw_pile, discard_pile }: deck::Deck<T>) -> Self {
        Self { draw_pile, discard_pile }
    }
}

impl<T> From<Deck<T>> for deck::Deck<T> {
    fn from(Deck { draw_pile, discard_pile }: Deck<T>) -> Self {
        Self { draw_pile, discard_pile }
    }
}
