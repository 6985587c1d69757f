//! Vistra throws monsters about, wades into a crowd, or will not be moved.

use super::*;

const HERO: HeroId = HeroId::VISTRA;

pub const CABER_TOSS: PowerDef = taught(power(HERO, "Caber Toss", Icon("throwing-ball"), 0, Aim::Foe(1),
    &[attack(4, 2, &[Push(3), To(Who::Foes(1), &[Give(C::DAZED)])])]));
pub const STAMP: PowerDef = taught(quick(HERO, "Stamp", Icon("boot-stomp"), 1, Aim::User,
    &[To(Who::Foes(1), &[Give(C::DAZED), Damage(1), Push(1)])]));
pub const RECKLESS_SWING: PowerDef = taught(power(HERO, "Reckless Swing", Icon("axe-in-stump"), 0, Aim::Foe(1),
    &[attack(5, 5, &[]), To(Who::User, &[Give(C::EXPOSED)])]));
pub const BOATHOOK: PowerDef = taught(quick(HERO, "Boathook", Icon("meat-hook"), 1, Aim::Foe(4),
    &[Damage(2), Pull(3), Give(C::EXPOSED)]));

pub const SKITTLES: PowerDef = passive(HERO, "Skittles", Icon("bowling-strike"),
    &[On(Trigger::Bowls, &[Damage(1), Give(C::STUNNED)])]);
pub const BOTH_SHOULDERS: PowerDef = passive(HERO, "Both Shoulders", Icon("shoulder-armor"),
    &[Bonus(Stat::Shoves, 1), On(Trigger::Shoves, &[Give(C::WEAKENED)])]);
pub const HARD_PLACE: PowerDef = passive(HERO, "Hard Place", Icon("anvil-impact"),
    &[BonusIf(Test::Cornered, Stat::Damage, 3)]);
pub const NEXT_PLEASE: PowerDef = passive(HERO, "Next, Please", Icon("swords-power"),
    &[On(Trigger::Fells, &[To(Who::User, &[Heal(1)]), SECOND_WIND])]);
pub const RIGHT_BACK: PowerDef = passive(HERO, "Right Back", Icon("back-forth"),
    &[On(Trigger::IsMissed, &[Strike]), BonusIf(Test::Crowded, Stat::Ac, 3)]);
pub const DIG_IN: PowerDef = passive(HERO, "Dig In", Icon("stone-wall"),
    &[On(Trigger::TurnEnd, &[If(Test::Engaged, &[If(Test::Still, &[Heal(1), Give(C::SHIELDED)])])])]);
pub const ELBOW_ROOM: PowerDef = passive(HERO, "Elbow Room", Icon("spinning-sword"),
    &[On(Trigger::HitsWith(P::WIDE_SWING), &[Give(C::WEAKENED), Push(1), To(Who::User, &[Mana(1)])])]);
pub const RED_MIST: PowerDef = passive(HERO, "Red Mist", Icon("bleeding-eye"),
    &[On(Trigger::IsHit, &[If(Test::UserBloodied, &[To(Who::User, &[Mana(1)])])])]);
pub const TOO_PROUD_TO_DUCK: PowerDef = passive(HERO, "Too Proud to Duck", Icon("stone-bust"),
    &[BonusIf(Test::Endangered, Stat::Damage, 3), Bonus(Stat::Cover, 3)]);
pub const RINGING_EARS: PowerDef = passive(HERO, "Ringing Ears", Icon("knockout"),
    &[
        On(Trigger::HitsWith(P::SKULL_SPLITTER),
            &[To(Who::Foes(1), &[Damage(1), Give(C::DAZED), Give(C::WEAKENED)]), To(Who::User, &[Mana(1)])]),
    ]);
