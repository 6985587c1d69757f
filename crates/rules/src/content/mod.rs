//! The latest row of everything in the game. Keys are stored in saves, so a row's key never changes or goes away.

/// Declares an id type and its table. Ids are row numbers in memory and keys in saves.
macro_rules! table {
    ($(#[$doc:meta])* $Id:ident($noun:literal): $Def:ident $(in $rows:ident)? $(, unlisted $unlisted:literal)?;
     $($NAME:ident $key:literal => $row:expr,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $Id(u8);

        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Row { $($NAME,)* }

        const KEYS: &[&str] = &[$($key,)*];
        static ROWS: [$Def; KEYS.len()] = [$($row,)*];

        #[allow(dead_code, reason = "only some rows are named by other rows")]
        impl $Id {
            $(pub(crate) const $NAME: Self = Self(Row::$NAME as u8);)*
        }

        impl $Id {
            #[allow(dead_code, reason = "only some tables are dealt as decks")]
            pub(crate) const ALL: [Self; KEYS.len()] = {
                let (mut all, mut row) = ([Self(0); KEYS.len()], 0);
                while row < KEYS.len() {
                    all[row] = Self(row as u8);
                    row += 1;
                }
                all
            };

            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..KEYS.len() as u8 $(- $unlisted)?).map(Self)
            }

            /// The stable id used in saves and links.
            pub fn key(self) -> &'static str {
                KEYS[usize::from(self.0)]
            }

            #[allow(dead_code, reason = "some ids are read only by serde")]
            pub fn from_key(key: &str) -> Option<Self> {
                crate::content::row_of(KEYS, key).map(Self)
            }

            pub fn name(self) -> &'static str {
                self.latest().name
            }

            pub fn icon(self) -> crate::Icon {
                self.latest().icon
            }

            /// For what every edition agrees on, such as a name, a kind or a layout.
            pub(crate) fn latest(self) -> &'static $Def {
                &ROWS[usize::from(self.0)]
            }

            $(pub(crate) fn row(self, edition: crate::Edition) -> &'static $Def {
                let earlier = edition.0.rows.$rows.iter().find(|(id, _)| *id == self);
                earlier.map_or(self.latest(), |(_, row)| row)
            })?
        }

        impl std::fmt::Debug for $Id {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(self.key())
            }
        }

        impl std::hash::Hash for $Id {
            fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
                hasher.write(self.key().as_bytes());
            }
        }

        impl serde::Serialize for $Id {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.key())
            }
        }

        impl<'de> serde::Deserialize<'de> for $Id {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                crate::content::read_row(deserializer, KEYS, $noun).map(Self)
            }
        }
    };
}

pub(crate) mod adventures;
mod arenas;
pub(crate) mod attributes;
pub(crate) mod blows;
mod card;
pub(crate) mod conditions;
pub(crate) mod encounters;
pub(crate) mod feats;
pub(crate) mod features;
pub(crate) mod furnishings;
pub(crate) mod heroes;
pub(crate) mod monsters;
pub(crate) mod powers;
#[rustfmt::skip]
mod relics;
mod rooms;
pub(crate) mod tactics;
mod talents;
pub(crate) mod tales;
pub(crate) mod tiles;
pub(crate) mod treasures;
mod villains;
pub(crate) mod worth;

pub use card::Card;
use serde::{Deserialize, Deserializer, de::Error};

/// The name of a picture in the game-icons set. The asset step ships every one that the source names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon(pub &'static str);

fn row_of(keys: &[&str], key: &str) -> Option<u8> {
    keys.iter().position(|known| *known == key).map(|row| row as u8)
}

fn read_row<'de, D: Deserializer<'de>>(
    deserializer: D,
    keys: &[&str],
    noun: &str,
) -> Result<u8, D::Error> {
    let key = String::deserialize(deserializer)?;
    row_of(keys, &key).ok_or_else(|| {
        let shown: String = key.chars().take(40).collect();
        D::Error::custom(format!("unknown {noun} “{shown}”"))
    })
}

/// The words that rows are written in.
pub(crate) mod words {
    pub(crate) use super::Icon;
    pub(crate) use super::tactics::{Gait, Prey, STRIKE, Tactic, mark, melee, own, ranged};
    pub(crate) use crate::board::Shape::*;
    pub(crate) use crate::effect::{
        Aim, Effect::*, Effects, Law, Passive, Passive::*, Quirk, Stat, Test, Trigger, Who, attack,
        check,
    };
    pub(crate) use crate::{
        Attribute as A, ConditionId as C, FeatureId as F, MonsterId as M, Theme,
    };
}
