//! The heroes whose traits later editions reworked.

use crate::HeroId as H;
use crate::content::heroes::HeroDef;
use crate::content::words::*;

#[rustfmt::skip]
pub(super) const ROWS: &[(H, HeroDef)] = &[
    (H::TARAK, HeroDef {
        name: "Tarak", icon: Icon("cowled"), class: "Rogue", role: "Flanks, vanishes and strikes twice",
        speed: 6, mana: 4, range: 1, signature: A::AGILITY,
        passives: &[
            BonusIf(Test::AllyAdjacent, Stat::Damage, 1),
            BonusIf(Test::Unhurt, Stat::Attack, 3),
            Is(Quirk::SureFooted),
        ],
    }),
    (H::HASKAN, HeroDef {
        name: "Haskan", icon: Icon("wizard-face"), class: "Wizard", role: "Frail, but deadly from afar",
        speed: 6, mana: 8, range: 6, signature: A::CONTROL,
        passives: &[On(Trigger::Kills, &[Mana(1)]), On(Trigger::Explores, &[Give(C::WARDED)])],
    }),
];
