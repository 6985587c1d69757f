//! Who acts when.

use super::presenter::Presenter;
use crate::command::Figure;
use crate::view::Monster;

impl Presenter<'_> {
    /// Every figure once, in the order of its next turn, from the active hero.
    pub fn turn_order(&self) -> Vec<Figure> {
        let mut order = Vec::new();
        // One turn more than a round, for the monsters that must wait this one out.
        for turns in 0..=self.heroes.len() {
            let hero = self.hero_after(turns);
            let acts = |monster: &&Monster| match turns {
                0 => self.acts_this_turn(monster),
                _ => monster.owner.is_none_or(|owner| owner == hero),
            };
            let monsters = self.monsters.iter().filter(acts).map(|it| Figure::Monster(it.serial));
            for figure in [Figure::Hero(hero)].into_iter().chain(monsters) {
                if !order.contains(&figure) {
                    order.push(figure);
                }
            }
        }
        order
    }
}
