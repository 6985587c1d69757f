//! The ids of cards. In a file an id is its key. In memory it is the key's place in one registry, which takes the
//! editions in order, so a later edition only ever adds to its end.

use super::packed::{Keys, shipped};
use serde::{Deserialize, Deserializer, de::Error};
use std::cell::RefCell;
use std::sync::OnceLock;

pub(super) static REGISTRY: OnceLock<Keys> = OnceLock::new();

thread_local! {
    /// The keys of the edition whose files are being read, which may name no others.
    pub(super) static IN_SCOPE: RefCell<Option<Keys>> = const { RefCell::new(None) };
}

pub(crate) fn registry() -> &'static Keys {
    REGISTRY.get_or_init(|| joined(shipped().iter().map(|edition| &edition.keys)))
}

pub(super) fn joined<'a>(editions: impl Iterator<Item = &'a Keys>) -> Keys {
    let mut all = Keys::default();
    for edition in editions {
        for (known, keys) in all.iter_mut().zip(edition) {
            let new: Vec<_> = keys.iter().filter(|key| !known.contains(key)).collect();
            known.extend(new);
        }
    }
    all
}

pub trait Id: Copy + PartialEq {
    /// Its place in the registry.
    fn index(self) -> usize;
}

/// Declares an id that is a place among `$keys`. `$is_in_scope` may rule a key out.
macro_rules! id {
    ($(#[$doc:meta])* $Id:ident($noun:literal) among $keys:expr, $is_in_scope:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $Id(pub(super) u8);

        impl $Id {
            /// The stable id used in saves and links.
            pub fn key(self) -> &'static str {
                $keys[usize::from(self.0)]
            }

            pub fn from_key(key: &str) -> Option<Self> {
                $keys.iter().position(|&known| known == key).map(|place| Self(place as u8))
            }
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
                read(deserializer, $noun, |key| Self::from_key(key).filter(|_| $is_in_scope(key)))
            }
        }
    };
}
pub(super) use id;

pub(super) fn read<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    noun: &str,
    find: impl Fn(&str) -> Option<T>,
) -> Result<T, D::Error> {
    let key = String::deserialize(deserializer)?;
    find(&key).ok_or_else(|| {
        let shown: String = key.chars().take(40).collect();
        D::Error::custom(format!("unknown {noun} “{shown}”"))
    })
}

fn is_in_scope(kind: usize, key: &str) -> bool {
    IN_SCOPE.with_borrow(|keys| keys.as_ref().is_none_or(|keys| keys[kind].contains(&key)))
}

macro_rules! registered {
    ($($(#[$doc:meta])* $kind:literal: $Id:ident($noun:literal),)*) => {
        /// In the order of [`Keys`].
        #[allow(dead_code, reason = "only the build script reads it")]
        pub(crate) const TYPE_NAMES: [&str; 11] = [$(stringify!($Id)),*];
        $(
            id!($(#[$doc])* $Id($noun) among registry()[$kind], |key| is_in_scope($kind, key));

            impl $Id {
                #[allow(dead_code, reason = "only some kinds are searched")]
                pub(crate) fn of_any_edition() -> impl Iterator<Item = Self> + Clone {
                    (0..registry()[$kind].len()).map(|place| Self(place as u8))
                }
            }

            impl Id for $Id {
                fn index(self) -> usize {
                    self.0.into()
                }
            }
        )*
    };
}

registered! {
    /// A hero.
    0: HeroId("hero"),
    /// A hero's power or talent.
    1: PowerId("power"),
    /// A treasure card or a relic.
    2: TreasureId("treasure"),
    /// A kind of monster, or a villain.
    3: MonsterId("monster"),
    /// An encounter card.
    4: EncounterId("encounter"),
    /// Something that a figure suffers or enjoys for a while.
    5: ConditionId("condition"),
    /// The layout of a tile, a room or an arena.
    6: TileId("tile"),
    /// Something on a square: a door, a chest, a trap, bad ground.
    7: FeatureId("feature"),
    /// An adventure of the campaign, or the tutorial's.
    8: AdventureId("adventure"),
    /// A way to win an adventure that pays once.
    9: FeatId("feat"),
    /// An Expedition's boon or kit, or a daily dungeon's rule.
    10: BoonId("boon"),
}

/// The first hero there ever was. It stands in where a party, which is never empty, has no first member.
impl Default for HeroId {
    fn default() -> Self {
        Self(0)
    }
}

#[cfg(test)]
include!(concat!(env!("OUT_DIR"), "/named_cards.rs"));
