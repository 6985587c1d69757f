//! Haskan sets fires, keeps monsters helpless, or casts on credit.

use super::*;

const HERO: HeroId = HeroId::HASKAN;

pub const SLOW_MATCH: PowerDef = taught(quick(HERO, "Slow Match", Icon("matchbox"), 1, Aim::Foe(6),
    &[Damage(1), To(Who::Foes(1), &[Give(C::BURNING)])]));
pub const COLD_SNAP: PowerDef = taught(power(HERO, "Cold Snap", Icon("snowflake-2"), 1, Aim::Foe(6),
    &[To(Who::Foes(1), &[attack(8, 2, &[Give(C::STUNNED), Give(C::WEAKENED)])])]));
pub const RUDE_GESTURE: PowerDef = taught(quick(HERO, "Rude Gesture", Icon("wind-hole"), 1, Aim::Foe(4),
    &[Give(C::DAZED), Push(2)]));
pub const LAST_WORD: PowerDef = taught(power(HERO, "Last Word", Icon("black-book"), 2, Aim::Foe(6),
    &[Attack { bonus: 8, damage: 9, hit: &[Dread(2)], miss: &[To(Who::User, &[Mana(2)])] }]));

pub const RED_INK: PowerDef = passive(HERO, "Red Ink", Icon("quill-ink"),
    &[Overdraft(&[Damage(1)]), On(Trigger::Kills, &[Heal(3)])]);
pub const AFTERGLOW: PowerDef = passive(HERO, "Afterglow", Icon("burning-dot"),
    &[On(Trigger::HitsWith(P::EMBERBALL), &[Give(C::BURNING), Give(C::WEAKENED), To(Who::User, &[Mana(1)])])]);
pub const HOARFROST: PowerDef = passive(HERO, "Hoarfrost", Icon("frozen-orb"),
    &[On(Trigger::Uses(P::RIME_RAY), &[To(Who::Foes(1), &[Damage(1), Give(C::DAZED), Give(C::WEAKENED)])])]);
pub const CONCUSSION: PowerDef = passive(HERO, "Concussion", Icon("punch-blast"),
    &[On(Trigger::Slams, &[Damage(2), Give(C::STUNNED)])]);
pub const PYRE: PowerDef = passive(HERO, "Pyre", Icon("burning-skull"),
    &[On(Trigger::Fells, &[To(Who::OtherFoes(2), &[Damage(2), Give(C::BURNING)])])]);
pub const LAST_DROP: PowerDef = passive(HERO, "Last Drop", Icon("empty-wood-bucket"),
    &[BonusIf(Test::Drained, Stat::Damage, 4), BonusIf(Test::Drained, Stat::Toughness, 2)]);
pub const LIVE_WIRE: PowerDef = passive(HERO, "Live Wire", Icon("lightning-arc"),
    &[On(Trigger::Approached, &[Damage(2)])]);
pub const CLOSE_WORK: PowerDef = passive(HERO, "Close Work", Icon("bubble-field"),
    &[On(Trigger::Casts, &[Give(C::WARDED)]), BonusIf(Test::Engaged, Stat::Damage, 2)]);
pub const WASTE_NOT: PowerDef = passive(HERO, "Waste Not", Icon("recycle"),
    &[BonusIf(Test::Marking, Stat::Damage, 2), On(Trigger::BreaksMark, &[Mana(3)])]);
pub const SECOND_HELPINGS: PowerDef = passive(HERO, "Second Helpings", Icon("hot-meal"),
    &[On(Trigger::HitsWith(P::LIFE_SIPHON), &[To(Who::Allies(3), &[Heal(2)])])]);
