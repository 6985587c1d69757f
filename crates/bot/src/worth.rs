//! What forecasts are worth to the party.

use crate::scene::{SURGE, Scene, mana_worth};
use emberdeep_rules::{ConditionId, Figure, Forecast, HeroSheet, MonsterSheet, Prospect};

/// What is about to happen, which decides the boons that are worth having.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub will_attack: bool,
    pub is_ending_turn: bool,
    /// The worth of another action, and of a few more steps.
    pub action: f32,
    pub steps: f32,
}

impl Moment {
    pub const LAST: Self =
        Self { will_attack: false, is_ending_turn: true, action: 0.0, steps: 0.0 };
}

impl Scene<'_> {
    pub fn worth(&self, forecasts: &[Forecast], moment: Moment) -> f32 {
        let on_monsters =
            self.monsters.iter().map(|monster| self.worth_on_monster(monster, forecasts));
        let on_heroes = forecasts.iter().filter_map(|forecast| {
            Some(
                chance(forecast)
                    * self.worth_on_hero(self.hero(forecast.target)?, forecast.result, moment),
            )
        });
        on_monsters.sum::<f32>() + on_heroes.sum::<f32>() + self.worth_off_the_board(forecasts)
    }

    /// The part of their worth that no figure's square, health or conditions will show.
    pub fn worth_off_the_board(&self, forecasts: &[Forecast]) -> f32 {
        let worth = |forecast: &Forecast| {
            let Some(hero) = self.hero(forecast.target) else { return 0.0 };
            match forecast.result {
                Prospect::Mana(amount) => amount as f32 * mana_worth(hero, hero.mana),
                Prospect::Treasure => 2.0,
                Prospect::Xp(amount) => 0.35 * amount as f32,
                Prospect::Surges(amount) => SURGE * amount as f32,
                Prospect::Torch(amount) => {
                    amount as f32 * if self.view.torch() < 8 { 0.7 } else { 0.02 }
                }
                Prospect::Dread(amount) => -0.3 * amount as f32,
                Prospect::Progress => 10.0,
                Prospect::Regress(steps) => -3.0 * steps as f32,
                Prospect::Dispel => 0.8,
                Prospect::Setback => -0.6,
                _ => 0.0,
            }
        };
        forecasts.iter().map(|forecast| chance(forecast) * worth(forecast)).sum()
    }

    /// What a condition on a monster is worth to the party.
    pub fn hindrance(&self, monster: &MonsterSheet, condition: ConditionId) -> f32 {
        let sign = if condition.is_harmful() { 1.0 } else { -1.0 };
        sign * condition.worth(self.view.edition()) as f32 / 20.0 * self.threat(monster).min(2.0)
    }

    fn worth_on_monster(&self, monster: &MonsterSheet, forecasts: &[Forecast]) -> f32 {
        let (mut damage, mut slain, mut hindrance, mut most) = (0.0, 0.0, 0.0, 0);
        let figure = Figure::Monster(monster.serial);
        for forecast in forecasts.iter().filter(|forecast| forecast.target == figure) {
            let chance = chance(forecast);
            match forecast.result {
                Prospect::Hit(amount) | Prospect::Damage(amount) => {
                    damage += chance * amount.min(monster.health) as f32;
                    most += amount;
                    if amount >= monster.health {
                        slain += chance * (1.0 - slain);
                    } else if most >= monster.health && matches!(forecast.result, Prospect::Hit(_))
                    {
                        slain += chance * chance * (1.0 - slain);
                    }
                }
                Prospect::Gain(condition) => {
                    hindrance += chance * self.hindrance(monster, condition)
                }
                Prospect::Marked(amount) => damage += 0.5 * amount.min(monster.health) as f32,
                Prospect::Unmark => hindrance += chance * self.mark_harm(monster),
                Prospect::Heal(amount) => damage -= 0.7 * amount as f32,
                Prospect::Setback => hindrance -= chance * self.threat(monster),
                _ => {}
            }
        }
        damage.min(monster.health as f32) * self.wound_worth(monster)
            + slain * (self.bounty(monster) + self.mark_harm(monster))
            + (1.0 - slain) * hindrance
    }

    /// Roughly what the monster's mark will cost, in wounds or in stepping aside.
    pub fn mark_harm(&self, monster: &MonsterSheet) -> f32 {
        self.mark_of(monster).map_or(0.0, |mark| {
            let caught = self.heroes.iter().filter(|hero| mark.squares.contains(&hero.square));
            0.4 * (caught.count() as i32 * mark.damage) as f32
        })
    }

    fn worth_on_hero(&self, hero: &HeroSheet, result: Prospect, moment: Moment) -> f32 {
        let frailty = 1.0 - hero.health as f32 / hero.stats.max_health as f32;
        let fall = if self.view.surges() == 0 { 12.0 } else { 3.0 };
        let is_threatened =
            || self.monsters.iter().any(|monster| monster.square.distance(hero.square) <= 3);
        match result {
            Prospect::Damage(amount) | Prospect::Hit(amount) => {
                -(amount.min(hero.health) as f32) - if amount >= hero.health { fall } else { 0.0 }
            }
            Prospect::Heal(amount) => {
                let rescue = match hero.health {
                    0 => fall,
                    1..=3 => fall / 4.0,
                    _ => 0.0,
                };
                amount as f32 * (0.1 + 1.2 * frailty) + rescue
            }
            Prospect::Gain(condition) => {
                let weight =
                    match (condition.is_harmful(), condition.aids_attack(self.view.edition())) {
                        (true, _) => -1.0,
                        (false, true) if self.monsters.is_empty() => 0.2,
                        (false, true) if hero.id != self.me.id || moment.will_attack => 0.9,
                        (false, true) => 0.2,
                        (false, false) if moment.is_ending_turn && is_threatened() => {
                            0.5 + 0.5 * frailty
                        }
                        (false, false) => 0.1,
                    };
                weight * condition.worth(self.view.edition()) as f32 / 10.0
            }
            Prospect::Lose(condition) if condition.is_harmful() => {
                condition.worth(self.view.edition()) as f32 / 8.0
            }
            Prospect::Marked(amount) => -0.4 * amount as f32,
            Prospect::Steps(_) => moment.steps,
            Prospect::Action => moment.action,
            Prospect::Spawn => -2.0,
            _ => 0.0,
        }
    }
}

pub fn chance(forecast: &Forecast) -> f32 {
    f32::from(forecast.percent) * f32::from(forecast.share) / 10_000.0
}
