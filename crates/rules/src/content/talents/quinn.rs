//! Quinn burns from afar, arms those whom he heals, or breaks marks.

use super::*;

const HERO: HeroId = HeroId::QUINN;

pub const REBUKE: PowerDef = taught(quick(HERO, "Rebuke", Icon("stop-sign"), 1, Aim::Foe(5),
    &[To(Who::Allies(1), &[Heal(2)]), Unmark, Give(C::WEAKENED), Push(2)]));
pub const HIGH_NOON: PowerDef = taught(power(HERO, "High Noon", Icon("sun"), 1, Aim::Foe(5),
    &[To(Who::Foes(1), &[attack(6, 3, &[Give(C::BURNING)])])]));
pub const SAY_THE_WORD: PowerDef = taught(power(HERO, "Say the Word", Icon("pointing"), 0, Aim::Foe(5),
    &[Give(C::EXPOSED), To(Who::Allies(1), &[Give(C::EMPOWERED)]), Urge]));
pub const COLLECTION_PLATE: PowerDef = taught(power(HERO, "Collection Plate", Icon("receive-money"), 0, Aim::Foe(1),
    &[attack(3, 1, &[To(Who::User, &[Mana(1)]), Dread(-1)])]));

pub const SUNSTROKE: PowerDef = passive(HERO, "Sunstroke", Icon("sun-radiations"),
    &[
        On(Trigger::HitsWith(P::SUN_LANCE),
            &[Give(C::BURNING), Give(C::DAZED), Give(C::WEAKENED), To(Who::User, &[Mana(1)])]),
    ]);
pub const STAINED_GLASS: PowerDef = passive(HERO, "Stained Glass", Icon("prism"),
    &[
        On(Trigger::HitsWith(P::SUN_LANCE),
            &[To(Who::Allies(2), &[Heal(2)]), To(Who::NearestOtherFoe(4), &[attack(5, 2, &[])])]),
    ]);
pub const WARM_HANDS: PowerDef = passive(HERO, "Warm Hands", Icon("hand-bandage"),
    &[On(Trigger::Heals, &[Give(C::EMPOWERED), Give(C::BLESSED), Give(C::RENEWING)])]);
pub const HARSH_LIGHT: PowerDef = passive(HERO, "Harsh Light", Icon("expanded-rays"),
    &[On(Trigger::Uses(P::MENDING_LIGHT), &[To(Who::Foes(1), &[Damage(2), Give(C::DAZED)])])]);
pub const EXORCIST: PowerDef = passive(HERO, "Exorcist", Icon("holy-symbol"),
    &[On(Trigger::Hits, &[If(Test::Marking, &[Damage(2), Unmark])])]);
pub const SMALL_MERCIES: PowerDef = passive(HERO, "Small Mercies", Icon("candle-holder"),
    &[
        BonusIf(Test::Marking, Stat::Damage, 3),
        On(Trigger::BreaksMark, &[Mana(2), To(Who::NeediestAlly(4), &[Heal(4)])]),
    ]);
pub const VOW_OF_POVERTY: PowerDef = passive(HERO, "Vow of Poverty", Icon("pouring-chalice"),
    &[On(Trigger::Attacks, &[If(Test::Drained, &[To(Who::User, &[To(Who::NeediestAlly(4), &[Heal(2)])])])])]);
pub const POINTED_SERMON: PowerDef = passive(HERO, "Pointed Sermon", Icon("open-book"),
    &[On(Trigger::HitsWith(P::GUIDING_BLOW), &[To(Who::User, &[Mana(1)]), Urge])]);
pub const LITANY: PowerDef = passive(HERO, "Litany", Icon("prayer-beads"),
    &[On(Trigger::TurnEnd, &[If(Test::Fighting, &[If(Test::Still, &[Mana(1), Heal(2)])])])]);
pub const FELLOWSHIP: PowerDef = passive(HERO, "Fellowship", Icon("three-friends"),
    &[On(Trigger::Hits, &[If(Test::AllyAdjacent, &[To(Who::Allies(1), &[Heal(2)])])])]);
