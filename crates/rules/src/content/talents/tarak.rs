//! Tarak strikes from the dark, poisons, or is never where the blow falls.

use super::*;

const HERO: HeroId = HeroId::TARAK;

pub const SHADOW_STEP: PowerDef = taught(quick(HERO, "Shadow Step", Icon("shadow-follower"), 1, Aim::Foe(6),
    &[Join, Give(C::EXPOSED), To(Who::User, &[Give(C::HIDDEN), Give(C::EMPOWERED)])]));
pub const FAN_OF_KNIVES: PowerDef = taught(power(HERO, "Fan of Knives", Icon("flying-dagger"), 2, Aim::User,
    &[To(Who::Foes(3), &[attack(3, 1, &[Give(C::SLOWED)])])]));
pub const POCKET_SAND: PowerDef = taught(quick(HERO, "Pocket Sand", Icon("dust-cloud"), 1, Aim::Foe(2),
    &[Give(C::DAZED), Give(C::WEAKENED)]));
pub const TWIST_THE_KNIFE: PowerDef = taught(power(HERO, "Twist the Knife", Icon("knife-thrust"), 0, Aim::Foe(1),
    &[attack(4, 1, &[If(Test::Bloodied, &[Damage(3), To(Who::User, &[Mana(1)])])])]));

pub const DARK_CORNERS: PowerDef = passive(HERO, "Dark Corners", Icon("brick-wall"),
    &[Is(Quirk::Cornering), On(Trigger::Hits, &[If(Test::Flanking, &[To(Who::User, &[Give(C::SHIELDED)])])])]);
pub const DIPPED_BLADES: PowerDef = passive(HERO, "Dipped Blades", Icon("poison-bottle"),
    &[
        On(Trigger::Hits, &[If(Test::Afflicted, &[Damage(1), Give(C::DAZED)])]),
        On(Trigger::Hits, &[Give(C::POISONED), Give(C::WEAKENED)]),
    ]);
pub const UNSPORTING: PowerDef = passive(HERO, "Unsporting", Icon("boot-kick"),
    &[BonusIf(Test::Afflicted, Stat::Damage, 2), On(Trigger::Misses, &[Give(C::EXPOSED), Give(C::WEAKENED)])]);
pub const AFTER_YOU: PowerDef = passive(HERO, "After You", Icon("sprint"),
    &[On(Trigger::Parts, &[Strike, To(Who::User, &[Give(C::WARDED)])]), BonusIf(Test::Moved, Stat::Damage, 1)]);
pub const CLOSE_SHAVE: PowerDef = passive(HERO, "Close Shave", Icon("dodging"),
    &[On(Trigger::Dodges, &[To(Who::User, &[Mana(2), Give(C::HIDDEN), Give(C::EMPOWERED)])])]);
pub const BLACKJACK: PowerDef = passive(HERO, "Blackjack", Icon("baton"),
    &[
        On(Trigger::FightStarts, &[Give(C::HIDDEN)]),
        On(Trigger::Hits, &[If(Test::Has(C::HIDDEN), &[Damage(2), Give(C::STUNNED)])]),
    ]);
pub const GOING_ROUND: PowerDef = passive(HERO, "Going Round", Icon("virus"),
    &[On(Trigger::Fells, &[To(Who::OtherFoes(3), &[Give(C::POISONED), Give(C::WEAKENED)])])]);
pub const THIRD_FANG: PowerDef = passive(HERO, "Third Fang", Icon("fangs"),
    &[On(Trigger::HitsWith(P::TWIN_FANGS), &[Damage(1), SECOND_WIND])]);
pub const STRAY_FOOT: PowerDef = passive(HERO, "Stray Foot", Icon("tripwire"),
    &[On(Trigger::Shoves, &[Damage(2), Give(C::ROOTED), Give(C::EXPOSED)])]);
pub const PICKPOCKET: PowerDef = passive(HERO, "Pickpocket", Icon("snatch"),
    &[
        On(Trigger::Hits, &[If(Test::Flanking, &[To(Who::User, &[Heal(2)])])]),
        On(Trigger::Kills, &[Heal(3), Mana(2)]),
    ]);
