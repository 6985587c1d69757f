//! What forecasts are worth to the party. One unit is about one of a hero's hit points.

use emberdeep_rules::{
    Action, Figure, Forecast, HeroSheet, MonsterSheet, PACK_SIZE, Prospect, View,
};

/// The figures on the board, read once for a decision.
pub struct Scene<'a> {
    pub view: &'a View,
    pub me: HeroSheet,
    pub heroes: Vec<HeroSheet>,
    pub monsters: Vec<MonsterSheet>,
    /// A villain is about, or the party is near defeat: nothing is worth saving for later.
    pub is_crisis: bool,
}

/// What is about to happen, which decides the boons that are worth having.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub will_attack: bool,
    pub is_ending_turn: bool,
    /// The worth of another action, and of a few more steps.
    pub action: f32,
    pub steps: f32,
}

impl<'a> Scene<'a> {
    pub fn read(view: &'a View) -> Option<Self> {
        let heroes = view.heroes();
        let me = heroes.iter().find(|hero| hero.id == view.active())?.clone();
        let mut monsters = view.monsters();
        monsters.retain(|monster| monster.health > 0);
        let is_crisis = monsters.iter().any(|monster| monster.owner.is_none())
            || view.surges() == 0 && heroes.iter().any(|hero| hero.health <= 3);
        Some(Self { view, me, heroes, monsters, is_crisis })
    }

    /// The damage that a monster can be expected to do in a round.
    pub fn threat(&self, monster: &MonsterSheet) -> f32 {
        let turns = if monster.owner.is_none() { self.heroes.len() } else { 1 };
        turns as f32 * (0.3 + self.blow(monster, &self.me))
    }

    /// The damage that one attack on this hero can be expected to do.
    pub fn blow(&self, monster: &MonsterSheet, hero: &HeroSheet) -> f32 {
        (21 + monster.attack_bonus - hero.stats.ac).clamp(1, 20) as f32 / 20.0
            * monster.damage as f32
    }

    /// What an action uses up.
    pub fn price(&self, action: Action, mana: i32) -> f32 {
        let thrift = if self.is_crisis { 0.45 } else { 1.0 };
        match action {
            Action::Item(card) => {
                let room = if self.me.pack.len() + 1 >= PACK_SIZE { 0.4 } else { 0.8 };
                thrift * room * card.worth() as f32 / 10.0
            }
            _ => thrift * mana as f32 * self.mana_worth(&self.me, self.me.mana - mana),
        }
    }

    /// Mana is dearer the less is left, and nearly free when regeneration would overflow.
    fn mana_worth(&self, hero: &HeroSheet, left: i32) -> f32 {
        let is_overflowing = 2 * (hero.stats.max_mana - left) <= hero.stats.mana_regen.0;
        if is_overflowing { 0.2 } else { 0.35 + 1.6 / (2.0 + left as f32) }
    }

    pub fn worth(&self, forecasts: &[Forecast], moment: Moment) -> f32 {
        let on_monsters: f32 =
            self.monsters.iter().map(|monster| self.worth_on_monster(monster, forecasts)).sum();
        let hero = |figure: Figure| self.heroes.iter().find(|hero| Figure::Hero(hero.id) == figure);
        let on_hero = |forecast: &Forecast| {
            Some(
                chance(forecast)
                    * self.worth_on_hero(hero(forecast.target)?, forecast.result, moment),
            )
        };
        on_monsters + forecasts.iter().filter_map(on_hero).sum::<f32>()
    }

    fn worth_on_monster(&self, monster: &MonsterSheet, forecasts: &[Forecast]) -> f32 {
        let (health, threat) = (monster.health as f32, self.threat(monster));
        let (mut damage, mut slain, mut hindrance, mut most) = (0.0, 0.0, 0.0, 0);
        for forecast in
            forecasts.iter().filter(|forecast| forecast.target == Figure::Monster(monster.serial))
        {
            match forecast.result {
                Prospect::Hit(amount) | Prospect::Damage(amount) => {
                    damage += chance(forecast) * amount.min(monster.health) as f32;
                    most += amount;
                    if amount >= monster.health {
                        slain += chance(forecast) * (1.0 - slain);
                    } else if most >= monster.health && matches!(forecast.result, Prospect::Hit(_))
                    {
                        slain += chance(forecast) * chance(forecast) * (1.0 - slain);
                    }
                }
                Prospect::Gain(condition) => {
                    let sign = if condition.is_harmful() { 1.0 } else { -1.0 };
                    hindrance +=
                        sign * chance(forecast) * condition.worth() as f32 / 20.0 * threat.min(2.0);
                }
                Prospect::Heal(amount) => damage -= 0.7 * amount as f32,
                Prospect::Setback => hindrance -= chance(forecast) * threat,
                _ => {}
            }
        }
        let per_point = if monster.owner.is_none() { 1.3 } else { 0.5 + threat / health.max(2.0) };
        damage.min(health) * per_point
            + slain * (0.5 + 0.4 * monster.xp as f32 + threat)
            + (1.0 - slain) * hindrance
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
                amount as f32 * (0.1 + 1.2 * frailty)
                    + if hero.health == 0 {
                        fall
                    } else if hero.health <= 3 {
                        fall / 4.0
                    } else {
                        0.0
                    }
            }
            Prospect::Mana(amount) => amount as f32 * self.mana_worth(hero, hero.mana),
            Prospect::Gain(condition) => {
                let weight = match (condition.is_harmful(), condition.aids_attack()) {
                    (true, _) => -1.0,
                    (false, true) if hero.id != self.me.id || moment.will_attack => 0.9,
                    (false, true) => 0.2,
                    (false, false) if moment.is_ending_turn && is_threatened() => {
                        0.5 + 0.5 * frailty
                    }
                    (false, false) => 0.1,
                };
                weight * condition.worth() as f32 / 10.0
            }
            Prospect::Lose(condition) => condition.worth() as f32 / 8.0,
            Prospect::Steps(_) => moment.steps,
            Prospect::Action => moment.action,
            Prospect::Spawn => -2.0,
            Prospect::Treasure => 2.0,
            Prospect::Xp(amount) => 0.35 * amount as f32,
            Prospect::Surges(amount) => 7.0 * amount as f32,
            Prospect::Torch(amount) => {
                amount as f32 * if self.view.torch() < 8 { 0.7 } else { 0.02 }
            }
            Prospect::Progress => 10.0,
            Prospect::Dispel => 0.8,
            Prospect::Setback => -0.6,
            _ => 0.0,
        }
    }
}

fn chance(forecast: &Forecast) -> f32 {
    f32::from(forecast.percent) / 100.0
}

/// The candidate with the highest score; of equals, the first.
pub fn best<T>(candidates: impl IntoIterator<Item = (f32, T)>) -> Option<(f32, T)> {
    candidates.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best })
}
