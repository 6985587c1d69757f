//! The conditions that later editions reworked.

use crate::content::conditions::{ConditionDef, boon};
use crate::content::words::*;

#[rustfmt::skip]
pub(super) const ROWS: &[(C, ConditionDef)] = &[
    (C::SHIELDED, boon("Shielded", Icon("shield"), &[Bonus(Stat::Ac, 4), On(Trigger::TurnStart, &[End])])),
    (C::WARDED, boon("Warded", Icon("magic-shield"), &[Bonus(Stat::Ac, 8), On(Trigger::IsAttacked, &[End])])),
    (C::HIDDEN, boon("Hidden", Icon("invisible"),
        &[Is(Quirk::Unnoticed), Bonus(Stat::Ac, 3), Bonus(Stat::Damage, 1), On(Trigger::Attacks, &[End])])),
];
