//! The treasures that later editions reworked.

use crate::TreasureId as T;
use crate::content::treasures::{TreasureDef, armor, consumable, copies, item, weapon};
use crate::content::words::*;

#[rustfmt::skip]
pub(super) const ROWS: &[(T, TreasureDef)] = &[
    (T::QUICKSILVER, consumable(1, "Quicksilver", Icon("round-potion"), Aim::User, &[Steps(4)])),
    (T::WEIGHTED_NET, consumable(1, "Weighted Net", Icon("fishing-net"), Aim::Foe(4),
        &[Give(C::ROOTED), Give(C::EXPOSED)])),
    (T::LAMP_OIL, copies(1, consumable(1, "Lamp Oil", Icon("lantern-flame"), Aim::User, &[Torch(4), Dispel]))),
    (T::OAKEN_MAUL, weapon(1, "Oaken Maul", Icon("wood-club"),
        &[On(Trigger::Critical, &[Give(C::STUNNED), Damage(1)])])),
    (T::DUELLISTS_BLADE, weapon(2, "Duellist's Blade", Icon("stiletto"),
        &[Bonus(Stat::Attack, 2), On(Trigger::Misses, &[To(Who::User, &[Steps(1)])])])),
    (T::PAVISE, armor(1, "Pavise", Icon("arrows-shield"), &[BonusIf(Test::Distant, Stat::Ac, 4)])),
    (T::SHADOW_CLOAK, armor(2, "Shadow Cloak", Icon("cloak"),
        &[Bonus(Stat::Ac, 1), On(Trigger::Explores, &[Give(C::HIDDEN)])])),
    (T::FLEET_BOOTS, item(1, "Fleet Boots", Icon("wingfoot"), &[Bonus(Stat::Speed, 1), Is(Quirk::SureFooted)])),
    (T::THIEVES_TOOLS, item(1, "Thieves' Tools", Icon("lockpicks"),
        &[Bonus(Stat::Check(A::CONTROL), 4), Bonus(Stat::Check(A::PERCEPTION), 2)])),
    (T::SERPENT_CHARM, item(1, "Serpent Charm", Icon("snake-totem"), &[Is(Quirk::Immune(C::POISONED))])),
    (T::LUCKY_COIN, item(2, "Lucky Coin", Icon("two-coins"), &[Bonus(Stat::EveryCheck, 2)])),
    (T::MOONSTONE, item(2, "Moonstone", Icon("gem-pendant"),
        &[Bonus(Stat::MaxMana, 1), On(Trigger::PassesCheck, &[Mana(1)])])),
    (T::TROLL_RING, item(3, "Troll Ring", Icon("skull-ring"), &[Bonus(Stat::HealthRegen, 2)])),
];
