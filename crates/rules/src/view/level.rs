//! Levelling up on a natural 20.

use super::pieces::Hero;
use super::table::View;
use crate::attributes::critical_bonus;
use crate::content::edition::Edition;
use crate::content::ids::HeroId;

/// Party XP spent on a level.
pub const LEVEL_UP_COST: i32 = 5;

pub(crate) const NATURAL_20: u8 = 20;

pub(crate) fn can_level_up(hero: &Hero, roll: u8, xp: i32) -> bool {
    hero.record.level == 1 && roll == NATURAL_20 && xp >= LEVEL_UP_COST
}

/// Turns the hero's card over. Damage taken is kept.
pub(crate) fn level_up_hero(hero: &mut Hero, xp: &mut i32) {
    let damage_taken = hero.record.stats().max_health - hero.body.health;
    hero.record.level = 2;
    hero.record.earn(hero.record.edition.rewards.points_for_a_level);
    hero.body.health = hero.record.stats().max_health - damage_taken;
    *xp -= LEVEL_UP_COST;
}

pub(crate) fn calculate_damage(hero: &Hero, roll: u8, base_damage: i32) -> i32 {
    base_damage + if roll == NATURAL_20 { critical_bonus(hero.record.level) } else { 0 }
}

impl Edition {
    /// In XP, if the edition has the second die.
    pub fn second_die_cost(self) -> Option<i32> {
        self.xp.second_die.map(i32::from)
    }
}

impl View {
    /// The heroes who are still at level 1, in turn order.
    pub fn novices(&self) -> Vec<HeroId> {
        let records = self.heroes.iter().map(|hero| &hero.record);
        records.filter(|hero| hero.level == 1).map(|hero| hero.id).collect()
    }

    /// Whether the party has the XP for a level, and somebody who could take it.
    pub fn is_level_in_reach(&self) -> bool {
        self.heroes.iter().any(|hero| can_level_up(hero, NATURAL_20, self.xp))
    }

    /// Whether spending so much XP would leave too little for a level that somebody could take.
    pub fn blocks_level_up(&self, price: i32) -> bool {
        self.heroes.iter().any(|hero| hero.record.level == 1) && self.xp - price < LEVEL_UP_COST
    }
}
