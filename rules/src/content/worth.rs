//! A rough price for conditions and treasures, read off their effects, so that advice needs no list of cards.

use crate::effect::{Effect, Passive, Quirk, Stat};
use crate::{ConditionId, TreasureId};

fn of_effect(effect: &Effect) -> i32 {
    let all = |effects: &[Effect]| effects.iter().map(of_effect).sum::<i32>();
    match *effect {
        Effect::To(_, effects) => all(effects) * 3 / 2,
        Effect::If(_, effects) => all(effects) / 2,
        Effect::Check { fail, .. } => all(fail) / 2,
        Effect::Damage(amount) | Effect::Heal(amount) => 9 * i32::from(amount),
        Effect::Mana(amount) => 8 * i32::from(amount),
        Effect::Give(condition) => condition.worth(),
        Effect::Mend(_) | Effect::Surges(_) => 60,
        Effect::ExtraAction => 20,
        Effect::End => 0,
        _ => 4,
    }
}

fn of_passive(passive: &Passive) -> i32 {
    let bonus = |stat: Stat, amount: i8| {
        i32::from(amount)
            * match stat {
                Stat::Damage | Stat::Toughness | Stat::Healing | Stat::ManaCost => 8,
                Stat::Ac
                | Stat::MaxHealth
                | Stat::MaxMana
                | Stat::HealthRegen
                | Stat::EveryCheck => 3,
                Stat::Attack => 2,
                _ => 1,
            }
    };
    match *passive {
        Passive::Bonus(stat, amount) | Passive::Aura(stat, amount) => {
            bonus(stat, amount).abs().min(14)
        }
        Passive::BonusIf(_, stat, amount) => bonus(stat, amount).abs() / 2,
        Passive::On(_, effects) => effects.iter().map(of_effect).sum::<i32>().min(14),
        Passive::Is(Quirk::Helpless) => 20,
        Passive::Is(_) => 4,
    }
}

impl ConditionId {
    /// About how much it helps or harms, in tenths of a hit point.
    pub fn worth(self) -> i32 {
        self.latest().passives.iter().map(of_passive).sum()
    }

    /// Whether it is for the bearer's next attack, rather than for defence.
    pub fn aids_attack(self) -> bool {
        matches!(self.latest().passives, [Passive::Bonus(Stat::Attack | Stat::Damage, 1..), ..])
    }
}

impl TreasureId {
    /// About how much it is worth carrying, in tenths of a hit point.
    pub fn worth(self) -> i32 {
        let def = self.latest();
        let lasting: i32 = def.passives.iter().map(of_passive).sum();
        def.effects.iter().map(of_effect).sum::<i32>()
            + if lasting > 0 { 12 + 5 * lasting } else { 0 }
    }
}
