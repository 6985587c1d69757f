//! Rare items that bend a rule, some at a price.

use super::treasures::{TreasureDef, relic};
use super::words::*;

pub const GIANTS_GLOVE: TreasureDef = relic("Giant's Glove", Icon("mailed-fist"),
    &[Bonus(Stat::Impact, 3)]);
pub const TEN_FOOT_POLE: TreasureDef = relic("Ten-foot Pole", Icon("bo"),
    &[Bonus(Stat::Reach, 1), BonusIf(Test::Unengaged, Stat::Damage, 3)]);
pub const EELSKIN_SLIPPERS: TreasureDef = relic("Eelskin Slippers", Icon("eel"),
    &[Is(Quirk::Slippery), On(Trigger::Fells, &[To(Who::User, &[Steps(2)])])]);
pub const DEBTORS_BELL: TreasureDef = relic("Debtor's Bell", Icon("bell-shield"),
    &[Overdraft(&[Dread(1)])]);
pub const GLASS_DAGGER: TreasureDef = relic("Glass Dagger", Icon("shard-sword"),
    &[BonusIf(Test::UserUnhurt, Stat::Damage, 3)]);
pub const STOLEN_HOUR: TreasureDef = relic("Stolen Hour", Icon("sands-of-time"),
    &[On(Trigger::FightStarts, &[To(Who::Heroes, &[Give(C::QUICKENED)]), Dread(2)])]);
pub const LAST_CANDLE: TreasureDef = relic("Last Candle", Icon("candle-flame"),
    &[On(Trigger::FightStarts, &[Give(C::UNBOWED)]), BonusIf(Test::UserBloodied, Stat::Damage, 2)]);
pub const LIGHTNING_ROD: TreasureDef = relic("Lightning Rod", Icon("lightning-tree"),
    &[Is(Quirk::Markproof), On(Trigger::IsCaught, &[To(Who::User, &[Mana(2), Give(C::EMPOWERED)])])]);
pub const SPITEFUL_MIRROR: TreasureDef = relic("Spiteful Mirror", Icon("mirror-mirror"),
    &[On(Trigger::IsCaught, &[Damage(4)]), On(Trigger::IsHit, &[Damage(2)]), Bonus(Stat::Cover, 2)]);
pub const RED_CAPE: TreasureDef = relic("Red Cape", Icon("cape"),
    &[On(Trigger::Dodges, &[Give(C::QUARRY), Give(C::WEAKENED), Strike])]);
pub const TASTING_SPOON: TreasureDef = relic("Tasting Spoon", Icon("spoon"),
    &[On(Trigger::UsesItem, &[Mana(2), Give(C::EMPOWERED)])]);
pub const LEECH_JAR: TreasureDef = relic("Leech Jar", Icon("leeching-worm"),
    &[On(Trigger::Hits, &[If(Test::Bloodied, &[To(Who::User, &[Heal(3)])])]), Bonus(Stat::SurgeValue, -1)]);
pub const GRISLY_TROPHY: TreasureDef = relic("Grisly Trophy", Icon("trophy-cup"),
    &[On(Trigger::Fells, &[To(Who::OtherFoes(4), &[Give(C::DAZED), Give(C::WEAKENED)])])]);
pub const HANGMANS_KNOT: TreasureDef = relic("Hangman's Knot", Icon("rope-coil"),
    &[On(Trigger::Hits, &[If(Test::AtMost(6), &[Damage(6)])])]);
pub const RESTLESS_SPURS: TreasureDef = relic("Restless Spurs", Icon("cowboy-boot"),
    &[BonusIf(Test::Moved, Stat::Damage, 4), BonusIf(Test::Still, Stat::Damage, -1)]);
pub const HERMITS_COWL: TreasureDef = relic("Hermit's Cowl", Icon("warlock-hood"),
    &[BonusIf(Test::Alone, Stat::Damage, 3), BonusIf(Test::Alone, Stat::Toughness, 2)]);
pub const BLACK_CANDLE: TreasureDef = relic("Black Candle", Icon("candle-skull"),
    &[BonusIf(Test::Dread(3), Stat::Damage, 2), On(Trigger::FightStarts, &[Dread(2)])]);
pub const WILD_FLAIL: TreasureDef = relic("Wild Flail", Icon("flail"),
    &[On(Trigger::Misses, &[To(Who::Foes(2), &[Damage(3)])])]);
pub const PET_POLTERGEIST: TreasureDef = relic("Pet Poltergeist", Icon("ghost"),
    &[Bonus(Stat::ShoveRange, 3), On(Trigger::Shoves, &[Give(C::DAZED)])]);
pub const BOOK_OF_GRUDGES: TreasureDef = relic("Book of Grudges", Icon("secret-book"),
    &[On(Trigger::AllyIsHit, &[To(Who::User, &[Mana(1), Give(C::EMPOWERED)])])]);
pub const PLAGUE_MASK: TreasureDef = relic("Plague Mask", Icon("plague-doctor-profile"),
    &[On(Trigger::Approached, &[Give(C::POISONED), Give(C::QUARRY)])]);
pub const BOTTLED_THUNDER: TreasureDef = relic("Bottled Thunder", Icon("bottled-bolt"),
    &[On(Trigger::Casts, &[To(Who::Foes(2), &[Damage(1)])])]);
pub const TIN_CROWN: TreasureDef = relic("Tin Crown", Icon("crenel-crown"),
    &[BonusIf(Test::Crowded, Stat::Toughness, 3), BonusIf(Test::Crowded, Stat::Damage, 2), Is(Quirk::Provoking)]);
pub const SMITHS_TONGS: TreasureDef = relic("Smith's Tongs", Icon("pincers"),
    &[On(Trigger::Hits, &[If(Test::AllyAdjacent, &[Give(C::DAZED), Give(C::WEAKENED), Give(C::QUARRY)])])]);
pub const DEAD_MANS_KEG: TreasureDef = relic("Dead Man's Keg", Icon("powder"),
    &[On(Trigger::Falls, &[To(Who::Foes(3), &[Damage(5), Push(2)])])]);
pub const WIDOWS_JUG: TreasureDef = relic("Widow's Jug", Icon("jug"),
    &[On(Trigger::TurnStart, &[If(Test::Fighting, &[If(Test::Drained, &[Mana(2)])])])]);
