//! Serde for public types on their own, outside a file: each is written as its stored shape.
//!
//! The game itself stores only whole files. These serve tools, such as one that keeps a set-up to reproduce a game.

use super::file::read;
use super::{LoadError, v1, v2};
use crate::{Campaign, Challenge, Game, HeroRecord, PastAdventure, Script, Setup, View};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

/// With no header to go by, a value is in format 1 if it names no edition.
fn read_either<Old, New>(value: Value) -> Result<New, LoadError>
where
    Old: DeserializeOwned + TryInto<New, Error: Into<LoadError>>,
    New: DeserializeOwned,
{
    match value.pointer("/edition").or(value.pointer("/setup/edition")) {
        Some(_) => read(value),
        None => read::<Old>(value)?.try_into().map_err(Into::into),
    }
}

impl From<std::convert::Infallible> for LoadError {
    fn from(never: std::convert::Infallible) -> Self {
        match never {}
    }
}

macro_rules! stored_as_in_files {
    ($($Type:ident),*) => {$(
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                v2::$Type::from(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let stored = read_either::<v1::$Type, v2::$Type>(Value::deserialize(deserializer)?);
                stored.map_err(Error::custom)?.try_into().map_err(Error::custom)
            }
        }
    )*};
}

stored_as_in_files!(Campaign, Challenge, Game, HeroRecord, PastAdventure, Script, Setup, View);
