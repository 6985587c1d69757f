//! Levelling up on a natural 20.

use super::pieces::Hero;
use crate::attributes::critical_bonus;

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
