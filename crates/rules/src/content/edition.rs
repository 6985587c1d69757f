//! The editions of the rules. Each is a value that the engine reads; it never asks which one it has.

use super::adventures::AdventureDef;
use super::boons::BoonDef;
use super::conditions::ConditionDef;
use super::encounters::EncounterDef;
use super::feats::FeatDef;
use super::features::FeatureDef;
use super::fields::Icon;
use super::heroes::HeroDef;
use super::ids::*;
use super::knacks::{Knack, KnackDef};
use super::monsters::MonsterDef;
use super::packed::{shipped, unpack};
use super::powers::PowerDef;
use super::ruleset::Ruleset;
use super::tiles::TileDef;
use super::treasures::TreasureDef;
use std::{fmt, ops::Deref, sync::OnceLock};

/// At least 1.
pub(super) static COUNT: OnceLock<u8> = OnceLock::new();
/// By number. Each is unpacked when it is first asked for, as most visits need only one.
pub(super) static RULES: [OnceLock<&Ruleset>; 256] = [const { OnceLock::new() }; 256];

/// A version of the rules. A game keeps the edition that it began in, and so do its save and its replay.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Edition(u8);

impl Edition {
    /// The rules of the first release.
    pub const FIRST: Self = Self(1);
    /// Rooms, marks and marching.
    pub const SECOND: Self = Self(2);

    #[cfg(test)]
    pub const THIRD: Self = Self(3);

    /// The rules that anything new begins in.
    pub fn current() -> Self {
        Self(*COUNT.get_or_init(|| shipped().len() as u8))
    }

    /// Oldest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::current().0).map(Self)
    }

    /// What saves, replays and links call it, from 1.
    pub fn number(self) -> u32 {
        self.0.into()
    }

    pub fn from_number(number: u32) -> Option<Self> {
        Self::all().find(|edition| edition.number() == number)
    }

    #[inline]
    pub(crate) fn rules(self) -> &'static Ruleset {
        let number = usize::from(self.0);
        RULES[number].get_or_init(|| Box::leak(unpack(shipped()[number - 1].rules)))
    }

    pub fn heroes(self) -> impl DoubleEndedIterator<Item = HeroId> + Clone {
        self.rules().heroes.iter().copied()
    }

    /// The campaign's adventures, in the order that they are played.
    pub fn adventures(self) -> impl DoubleEndedIterator<Item = AdventureId> + Clone {
        self.settings().filter(move |it| !it.row(self).expedition_only)
    }

    /// Those, and the Expedition's own.
    pub fn settings(self) -> impl DoubleEndedIterator<Item = AdventureId> + Clone {
        let rules = self.rules();
        rules.adventures.iter().copied().filter(|&it| it != rules.tutorial.adventure)
    }
}

impl Deref for Edition {
    type Target = Ruleset;

    fn deref(&self) -> &Ruleset {
        self.rules()
    }
}

impl fmt::Debug for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "edition {}", self.number())
    }
}

macro_rules! rows {
    ($($Id:ident: $Row:ident in $table:ident,)*) => {$(
        impl $Id {
            pub fn name(self) -> &'static str {
                self.latest().name
            }

            pub fn icon(self) -> Icon {
                self.latest().icon
            }

            /// A card from outside the edition, such as a resting hero's talent, has its latest row.
            #[inline]
            pub(crate) fn row(self, edition: Edition) -> &'static $Row {
                edition.rules().$table.row(self).unwrap_or_else(|| self.latest())
            }

            /// Only for flavour, and for what the card is, which the loader lets no edition change.
            #[allow(clippy::expect_used, reason = "the registry holds only the keys of editions")]
            #[inline(never)]
            pub(crate) fn latest(self) -> &'static $Row {
                let row = Edition::all().rev().find_map(|it| it.rules().$table.row(self));
                row.expect("an id has a row in some edition")
            }
        }
    )*};
}

rows! {
    HeroId: HeroDef in heroes,
    PowerId: PowerDef in powers,
    TreasureId: TreasureDef in treasures,
    MonsterId: MonsterDef in monsters,
    EncounterId: EncounterDef in encounters,
    ConditionId: ConditionDef in conditions,
    TileId: TileDef in tiles,
    FeatureId: FeatureDef in features,
    AdventureId: AdventureDef in adventures,
    Knack: KnackDef in knacks,
    FeatId: FeatDef in feats,
    BoonId: BoonDef in boons,
}

macro_rules! on_offer {
    ($($Id:ident in $table:ident),*) => {$(
        impl $Id {
            /// Those of the current edition, for a new game or for Help.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                Edition::current().rules().$table.iter().copied()
            }
        }
    )*};
}

on_offer!(HeroId in heroes, PowerId in powers, TreasureId in treasures, MonsterId in monsters);
on_offer!(BoonId in boons);
on_offer!(EncounterId in encounters, ConditionId in conditions, TileId in tiles, FeatureId in features);

impl AdventureId {
    /// Those of the current edition's campaign, for a new game or for Help.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Edition::current().adventures()
    }
}
