//! A rough price for conditions and treasures, read off their effects, so that advice needs no list of cards.

use crate::effect::{Effect, Passive, Quirk, Stat, Trigger};
use crate::{ConditionId, Edition, TreasureId};

/// No one line of a card is priced higher, since few last long or fire often.
const MOST_FOR_A_PASSIVE: i32 = 14;

fn of_effects(edition: Edition, effects: &[Effect]) -> i32 {
    effects.iter().map(|effect| of_effect(edition, effect)).sum()
}

fn of_effect(edition: Edition, effect: &Effect) -> i32 {
    match *effect {
        Effect::To(_, effects) => of_effects(edition, effects) * 3 / 2,
        Effect::If(_, effects) => of_effects(edition, effects) / 2,
        Effect::Check { fail, .. } => of_effects(edition, fail) / 2,
        Effect::Damage(amount) | Effect::Heal(amount) => 9 * i32::from(amount),
        Effect::Mana(amount) => 8 * i32::from(amount),
        Effect::Give(condition) => condition.worth_in(edition),
        Effect::Mend(_) | Effect::Surges(_) => 60,
        Effect::ExtraAction => 20,
        Effect::Push(_) => 4 + 5 * edition.fights.collision,
        Effect::Unmark => 8,
        Effect::Dread(amount) => 2 * i32::from(amount.abs()),
        Effect::End => 0,
        _ => 4,
    }
}

fn of_bonus(stat: Stat, amount: i8) -> i32 {
    let each = match stat {
        Stat::Damage | Stat::Toughness | Stat::Healing | Stat::ManaCost => 8,
        Stat::Ac | Stat::MaxHealth | Stat::MaxMana | Stat::Cover => 3,
        Stat::HealthRegen | Stat::ManaRegen | Stat::EveryCheck => 3,
        Stat::Attack => 2,
        _ => 1,
    };
    each * i32::from(amount.abs())
}

fn of_passive(edition: Edition, passive: &Passive) -> i32 {
    match *passive {
        Passive::Bonus(stat, amount) | Passive::Aura(stat, amount) => {
            of_bonus(stat, amount).min(MOST_FOR_A_PASSIVE)
        }
        Passive::BonusIf(_, stat, amount) => of_bonus(stat, amount) / 2,
        Passive::On(_, effects) => of_effects(edition, effects).min(MOST_FOR_A_PASSIVE),
        Passive::Is(Quirk::Helpless) => 20,
        // It also spares the heroes a parting blow.
        Passive::Is(Quirk::Sluggish) if edition.fights.parting_blows => 8,
        Passive::Is(Quirk::Markproof) => 6,
        Passive::Is(_) => 4,
    }
}

fn of_passives(edition: Edition, passives: &[Passive]) -> i32 {
    passives.iter().map(|passive| of_passive(edition, passive)).sum()
}

/// What a passive is worth for as long as its card is carried. A drawback counts against it.
fn of_equipment(edition: Edition, passive: &Passive) -> i32 {
    let bonus = |stat: Stat, amount: i8| {
        i32::from(amount)
            * match stat {
                Stat::Damage | Stat::Toughness => 110,
                Stat::ManaCost => -90,
                Stat::Ac | Stat::Cover => 42,
                Stat::Attack => 36,
                Stat::MaxHealth | Stat::MaxMana | Stat::HealthRegen | Stat::ManaRegen => 22,
                Stat::Healing | Stat::SurgeValue | Stat::Speed | Stat::EveryCheck => 16,
                _ => 5,
            }
    };
    match *passive {
        Passive::Bonus(stat, amount) | Passive::Aura(stat, amount) => bonus(stat, amount),
        Passive::BonusIf(_, stat, amount) => bonus(stat, amount) / 3,
        Passive::On(trigger, effects) => {
            let times = match trigger {
                Trigger::Critical | Trigger::Falls => 1,
                Trigger::Hits | Trigger::Attacks | Trigger::TurnStart | Trigger::TurnEnd => 6,
                Trigger::Kills | Trigger::IsHit | Trigger::IsMissed | Trigger::Shoves => 5,
                _ => 2,
            };
            times * of_effects(edition, effects).min(MOST_FOR_A_PASSIVE)
        }
        Passive::Is(_) => 16,
    }
}

impl ConditionId {
    /// [`worth_in`](Self::worth_in) the current edition.
    pub fn worth(self) -> i32 {
        self.worth_in(Edition::CURRENT)
    }

    /// About how much it helps or harms, in tenths of a hit point.
    pub fn worth_in(self, edition: Edition) -> i32 {
        of_passives(edition, self.row(edition).passives)
    }

    /// Whether it is for the bearer's next attack, rather than for defence.
    pub fn aids_attack(self) -> bool {
        matches!(self.latest().passives, [Passive::Bonus(Stat::Attack | Stat::Damage, 1..), ..])
    }
}

impl TreasureId {
    /// [`worth_in`](Self::worth_in) the current edition.
    pub fn worth(self) -> i32 {
        self.worth_in(Edition::CURRENT)
    }

    /// About how much it is worth carrying, in tenths of a hit point.
    pub fn worth_in(self, edition: Edition) -> i32 {
        let def = self.row(edition);
        let lasting: i32 = def.passives.iter().map(|passive| of_equipment(edition, passive)).sum();
        of_effects(edition, def.effects) + lasting
    }
}
