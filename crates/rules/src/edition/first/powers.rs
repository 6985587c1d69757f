//! The powers that later editions reworked.

use crate::content::powers::{PowerDef, power, quick};
use crate::content::words::*;
use crate::{HeroId as H, PowerId as P};

#[rustfmt::skip]
pub(super) const ROWS: &[(P, PowerDef)] = &[
    (P::GUIDING_BLOW, power(H::QUINN, "Guiding Blow", Icon("flanged-mace"), 0, Aim::Foe(1),
        &[attack(2, -1, &[Give(C::EXPOSED)])])),
    (P::DAWNBURST, power(H::QUINN, "Dawnburst", Icon("sunrise"), 3, Aim::User,
        &[To(Who::Foes(2), &[attack(3, 1, &[])]), To(Who::Allies(2), &[Heal(1)])])),
    (P::SHIELD_SHOVE, power(H::VISTRA, "Shield Shove", Icon("shield-bash"), 0, Aim::Foe(1),
        &[attack(0, -1, &[Give(C::DAZED), Push(2)])])),
    (P::CALL_OUT, quick(H::KEYLETH, "Call Out", Icon("gauntlet"), 1, Aim::Foe(6), &[Give(C::MARKED), Pull(2)])),
    (P::THROWN_KNIFE, power(H::TARAK, "Thrown Knife", Icon("thrown-knife"), 0, Aim::Foe(5),
        &[attack(0, -1, &[Give(C::SLOWED)])])),
    (P::TUMBLING_CUT, power(H::TARAK, "Tumbling Cut", Icon("acrobatic"), 0, Aim::Foe(1),
        &[attack(-2, 0, &[Swap, To(Who::User, &[Steps(2)])])])),
    (P::FORCE_DART, power(H::HASKAN, "Force Dart", Icon("magic-palm"), 0, Aim::Foe(6),
        &[Attack { bonus: 3, damage: 1, hit: &[], miss: &[Damage(1)] }])),
    (P::RIME_RAY, power(H::HASKAN, "Rime Ray", Icon("ice-bolt"), 2, Aim::Foe(6), &[Damage(3), Give(C::SLOWED)])),
    (P::GUST, power(H::HASKAN, "Gust", Icon("wind-slap"), 0, Aim::User,
        &[To(Who::Foes(2), &[attack(4, 0, &[Give(C::DAZED), Push(3)])])])),
];
