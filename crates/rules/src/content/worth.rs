//! A rough price for each card that a hero can hold, read off its effects, so that advice needs no list of cards.
//!
//! Seeded parties and an Expedition's gifts are dealt by these prices, so those of released effects cannot change.

use super::edition::Edition;
use super::effect::{Aim, Effect, Law, Passive, Quirk, Stat, Test, Trigger, Who};
use super::ids::{BoonId, ConditionId, PowerId, TreasureId};

/// No one line of a card is priced higher, since few last long or fire often.
const MOST_FOR_A_PASSIVE: i32 = 14;
const BASIC_BLOW: i32 = 18;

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
        Effect::Give(condition) => condition.worth(edition),
        Effect::Mend(_) | Effect::Surges(_) => 60,
        Effect::ExtraAction => 20,
        Effect::Push(_) => 4 + 5 * edition.fights.collision,
        Effect::Unmark => 8,
        Effect::DrawMark | Effect::Detonate | Effect::Betray(_) => 14,
        Effect::Dread(amount) => 2 * i32::from(amount.abs()),
        Effect::Strike => BASIC_BLOW,
        Effect::Urge => BASIC_BLOW * 2 / 3,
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
        Passive::Is(_) | Passive::Once(_) | Passive::Overdraft(_) => 4,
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
        Passive::Is(_) | Passive::Overdraft(_) => 16,
        Passive::Once(_) => 12,
    }
}

/// What a hero gains by these effects on a foe, or on a friend. What helps the one or harms the other is a loss.
pub(crate) fn of_deed(edition: Edition, effects: &[Effect], on_foe: bool) -> i32 {
    let worth = |effect: &Effect| {
        let nested = |effects| of_deed(edition, effects, on_foe);
        let is_harm = match *effect {
            Effect::To(who, effects) => {
                let (on_foe, percent) = crowd(who);
                return of_deed(edition, effects, on_foe) * percent / 100;
            }
            Effect::If(test, effects) => return nested(effects) * odds(test) / 100,
            Effect::Attack { bonus, damage, hit, miss } => {
                let percent = (45 + 5 * i32::from(bonus)).min(95);
                let blow = 9 * (3 + i32::from(damage)) + nested(hit);
                return (percent * blow + (100 - percent) * nested(miss)) / 100;
            }
            Effect::Dread(amount) => return -2 * i32::from(amount),
            // It ends a mark too.
            Effect::Give(condition) if on_foe && condition.row(edition).leaves_reeling() => {
                return of_effect(edition, effect) + 14;
            }
            Effect::Give(condition) => condition.is_harmful(),
            Effect::Damage(_) => true,
            _ => on_foe,
        };
        of_effect(edition, effect) * if is_harm == on_foe { 1 } else { -1 }
    };
    effects.iter().map(worth).sum()
}

/// Whether these are foes, and how many there tend to be, in hundredths.
fn crowd(who: Who) -> (bool, i32) {
    let within = |range: u8| 40 * i32::from(range.min(3));
    match who {
        Who::User | Who::NeediestAlly(_) => (false, 100),
        Who::Foes(range) => (true, 100 + within(range)),
        Who::Allies(range) => (false, 70 + within(range)),
        Who::OtherFoes(range) | Who::NearestOtherFoe(range) => (true, 20 + within(range).min(70)),
        Who::OtherAllies(range) => (false, 30 + within(range)),
        Who::Villain(_) => (true, 100),
        Who::Heroes => (false, 300),
        Who::Monsters => (true, 300),
    }
}

/// How often, in percent, a test holds for a player who wants it to.
fn odds(test: Test) -> i32 {
    match test {
        Test::Always | Test::Fighting => 100,
        Test::Engaged | Test::Moved | Test::AllyAdjacent | Test::Dread(_) => 60,
        Test::Endangered | Test::Crowded | Test::Has(_) | Test::Alone => 25,
        Test::Flanking | Test::Afflicted | Test::Drained | Test::AtMost(_) => 30,
        _ => 45,
    }
}

/// About how often a trigger fires in an adventure.
fn times(trigger: Trigger) -> i32 {
    match trigger {
        Trigger::TurnStart | Trigger::TurnEnd | Trigger::Attacks => 9,
        Trigger::Hits | Trigger::Casts => 7,
        Trigger::IsHit | Trigger::IsMissed | Trigger::Shoves | Trigger::FightStarts => 4,
        Trigger::Kills | Trigger::Fells | Trigger::HitsWith(_) | Trigger::Approached => 4,
        Trigger::Uses(_) | Trigger::Heals | Trigger::UsesItem | Trigger::Dodges => 3,
        Trigger::AllyIsHit | Trigger::Slams | Trigger::Parts | Trigger::BreaksMark => 3,
        Trigger::Misses | Trigger::Bowls | Trigger::IsCaught => 2,
        _ => 1,
    }
}

impl Trigger {
    /// Whether its effects land on a figure of the other side.
    pub(crate) fn targets_a_foe(self, edition: Edition) -> bool {
        use Trigger::*;
        match self {
            Uses(power) => matches!(power.row(edition).aim, Aim::Foe(_)),
            Attacks | Hits | Misses | Critical | IsAttacked | IsHit | IsMissed | Shoves
            | IsCaught | Dodges | HitsWith(_) | Fells | Slams | Bowls | AllyIsHit | Approached
            | Parts => true,
            TurnStart | TurnEnd | Kills | Falls | Appears | Enrages | Explores | FightStarts
            | FightEnds | PassesCheck | Collides | MarkLands | BreaksMark | Casts | UsesItem
            | Heals => false,
        }
    }
}

/// What a line of a talent or a relic is worth over an adventure.
fn of_perk(edition: Edition, passive: &Passive) -> i32 {
    match *passive {
        Passive::On(trigger, effects) => {
            times(trigger) * of_deed(edition, effects, trigger.targets_a_foe(edition))
        }
        Passive::BonusIf(test, stat, amount) => {
            of_equipment(edition, &Passive::Bonus(stat, amount)) * odds(test) / 100
        }
        Passive::Bonus(Stat::Shoves | Stat::Reach, amount) => 60 * i32::from(amount),
        Passive::Bonus(Stat::Impact | Stat::ShoveRange, amount) => 35 * i32::from(amount),
        Passive::Is(Quirk::Cornering | Quirk::Markproof) | Passive::Overdraft(_) => 120,
        Passive::Is(Quirk::Slippery) | Passive::Once(Quirk::Markproof) => 60,
        Passive::Once(Quirk::Slippery) => 40,
        Passive::Bonus(Stat::SurgeValue | Stat::MaxHealth, amount) => 6 * i32::from(amount),
        _ => of_equipment(edition, passive),
    }
}

impl PowerId {
    /// About how much holding the talent, or having the power readied, is worth: like [`TreasureId::worth`].
    pub fn worth(self, edition: Edition) -> i32 {
        const USES: i32 = 5;
        let def = self.row(edition);
        if self.is_passive() {
            return def.passives.iter().map(|passive| of_perk(edition, passive)).sum();
        }
        let price = 9 * edition.cost(self) + if def.quick { 0 } else { BASIC_BLOW - 4 };
        let range = if let Aim::Foe(range) = def.aim { i32::from(range) } else { 0 };
        let deed = of_deed(edition, def.effects, range > 0);
        // An action that works on all around needs the hero in the thick of things.
        let deed = if def.aim == Aim::User && !def.quick { deed * 2 / 3 } else { deed };
        USES * (deed + 2 * range - price).max(1)
    }
}

impl BoonId {
    /// Whether it has a law, which holds in every fight.
    pub fn is_lasting(self, edition: Edition) -> bool {
        self.row(edition).law != Law::default()
    }

    /// About what its law and its cards are worth to each hero: like [`TreasureId::worth`].
    pub(crate) fn worth(self, edition: Edition) -> i32 {
        let row = self.row(edition);
        let perks =
            |passives: &[Passive]| passives.iter().map(|it| of_perk(edition, it)).sum::<i32>();
        let cards: i32 = row.pack.iter().map(|card| card.worth(edition)).sum();
        perks(row.law.heroes) - perks(row.law.monsters) + cards
    }
}

impl ConditionId {
    /// About how much it helps or harms, in tenths of a hit point.
    pub fn worth(self, edition: Edition) -> i32 {
        of_passives(edition, self.row(edition).passives)
    }

    pub fn aids_shove(self, edition: Edition) -> bool {
        matches!(self.row(edition).passives, [Passive::Bonus(Stat::Shoves | Stat::Impact, 1..), ..])
    }

    /// Whether it is for the bearer's next attack, rather than for defence.
    pub fn aids_attack(self, edition: Edition) -> bool {
        matches!(
            self.row(edition).passives,
            [Passive::Bonus(Stat::Attack | Stat::Damage, 1..), ..]
                | [Passive::On(_, [Effect::ExtraAction, ..]), ..]
        )
    }
}

impl TreasureId {
    /// About how much it is worth carrying, in tenths of a hit point.
    pub fn worth(self, edition: Edition) -> i32 {
        let def = self.row(edition);
        let price = if self.is_relic() { of_perk } else { of_equipment };
        let lasting: i32 = def.passives.iter().map(|passive| price(edition, passive)).sum();
        of_effects(edition, def.effects) + lasting
    }
}
