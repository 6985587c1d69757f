//! Keyleth guards the party, leads its blows, or seeks single combat.

use super::*;

const HERO: HeroId = HeroId::KEYLETH;

pub const TO_THE_RESCUE: PowerDef = taught(quick(HERO, "To the Rescue", Icon("mounted-knight"), 1, Aim::OtherAlly(6),
    &[Join, Heal(3), To(Who::Foes(1), &[Give(C::WEAKENED)])]));
pub const POMMEL_KNOCK: PowerDef = taught(power(HERO, "Pommel Knock", Icon("sword-hilt"), 0, Aim::Foe(1),
    &[attack(3, 1, &[Give(C::DAZED), Give(C::WEAKENED)])]));
pub const ALL_TOGETHER: PowerDef = taught(power(HERO, "All Together", Icon("rally-the-troops"), 0, Aim::Foe(1),
    &[attack(1, 0, &[]), Urge]));
pub const NOT_ONE_STEP: PowerDef = taught(quick(HERO, "Not One Step", Icon("checked-shield"), 1, Aim::User,
    &[To(Who::Allies(1), &[Give(C::WARDED)]), Give(C::ROOTED)]));

pub const RETRIBUTION: PowerDef = passive(HERO, "Retribution", Icon("crossed-swords"),
    &[On(Trigger::AllyIsHit, &[Give(C::EXPOSED), Strike])]);
pub const UMBRELLA: PowerDef = passive(HERO, "Umbrella", Icon("umbrella"),
    &[Aura(Stat::Cover, 2), Is(Quirk::Guardian)]);
pub const SHARED_OATH: PowerDef = passive(HERO, "Shared Oath", Icon("shaking-hands"),
    &[On(Trigger::HitsWith(P::OATH_STRIKE), &[To(Who::Allies(3), &[Heal(2), Give(C::SHIELDED), Mana(1)])])]);
pub const UNEXPECTED_GUEST: PowerDef = passive(HERO, "Unexpected Guest", Icon("entry-door"),
    &[
        On(Trigger::Uses(P::INTERPOSE),
            &[Heal(2), To(Who::User, &[To(Who::NearestOtherFoe(1), &[Give(C::DAZED), Strike])])]),
    ]);
pub const ALL_YOURS: PowerDef = passive(HERO, "All Yours", Icon("push"),
    &[On(Trigger::Shoves, &[To(Who::Allies(1), &[Give(C::EMPOWERED)]), Urge])]);
pub const SWORN_ENEMY: PowerDef = passive(HERO, "Sworn Enemy", Icon("duel"),
    &[On(Trigger::Hits, &[If(Test::Isolated, &[Give(C::QUARRY), Give(C::DAZED), Give(C::WEAKENED)])])]);
pub const COLD_WELCOME: PowerDef = passive(HERO, "Cold Welcome", Icon("spear-hook"),
    &[On(Trigger::Approached, &[Strike, To(Who::User, &[Heal(2), Give(C::SHIELDED)])])]);
pub const BEDSIDE_MANNER: PowerDef = passive(HERO, "Bedside Manner", Icon("heart-shield"),
    &[On(Trigger::Heals, &[Give(C::WARDED), Give(C::RENEWING)])]);
pub const NO_APPEAL: PowerDef = passive(HERO, "No Appeal", Icon("gavel"),
    &[
        On(Trigger::HitsWith(P::JUDGEMENT),
            &[Give(C::STUNNED), To(Who::Allies(2), &[Heal(4)]), If(Test::AtMost(0), &[To(Who::User, &[Mana(3)])])]),
    ]);
pub const CLOSE_RANKS: PowerDef = passive(HERO, "Close Ranks", Icon("armor-upgrade"),
    &[On(Trigger::TurnEnd, &[If(Test::Engaged, &[To(Who::OtherAllies(1), &[Heal(1), Give(C::BLESSED)])])])]);
