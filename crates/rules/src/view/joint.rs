//! Whether two heroes stand right for their joint move.

use super::table::View;
use crate::command::Figure;
use crate::content::ids::{HeroId, PowerId};
use crate::content::joint::Stance;
use crate::grid::Square;
use crate::obstacle::Obstacle;

impl View {
    /// Those that the hero has with the others of this party.
    pub fn joint_moves(&self, hero: HeroId) -> Vec<PowerId> {
        let is_here =
            |power: &PowerId| power.partner_of(hero).is_some_and(|it| self.member(it).is_some());
        self.edition.joint_moves().filter(is_here).collect()
    }

    /// Whether the joint move would have a target, with the active hero on this square.
    pub fn is_placed_for(&self, power: PowerId, square: Square) -> bool {
        self.joint_targets_from(power, Some(square)).is_ok()
    }

    /// The monsters that the two are placed for, or why there are none.
    pub(crate) fn joint_targets(&self, power: PowerId) -> Result<Vec<Figure>, Obstacle> {
        self.joint_targets_from(power, None)
    }

    fn joint_targets_from(
        &self,
        power: PowerId,
        from: Option<Square>,
    ) -> Result<Vec<Figure>, Obstacle> {
        let row = power.row(self.edition);
        let joint = row.joint.ok_or(Obstacle::OutOfPlace)?;
        if self.xp < joint.xp.into() {
            return Err(Obstacle::NoXp);
        }
        let post = |hero| {
            let figure = Figure::Hero(hero);
            let is_fit = self.is_standing(figure) && !self.is_reeling(figure);
            let square = from.filter(|_| hero == self.active()).or(self.square_of(figure));
            square.filter(|_| is_fit).ok_or(Obstacle::PartnerUnfit)
        };
        let (one, other) = (post(row.hero)?, post(joint.with)?);
        let is_placed = |foe| {
            self.in_range(one, foe, joint.reach.0.into())
                && self.in_range(other, foe, joint.reach.1.into())
                && match joint.stance {
                    Stance::Anywhere => true,
                    Stance::Within(range) => self.in_range(one, other, range.into()),
                    Stance::Flanking => other == foe.offset((foe.x - one.x, foe.y - one.y)),
                }
        };
        let foes = self.foes(self.active_figure()).filter(|&(_, square)| is_placed(square));
        let foes: Vec<Figure> = foes.map(|(foe, _)| foe).collect();
        if foes.is_empty() { Err(Obstacle::OutOfPlace) } else { Ok(foes) }
    }
}
