//! The chance of a roll, with one die or with the better of two.

use super::pieces::Cast;
use super::table::View;
use crate::content::effect::Effect;

/// A roll that is about to be made.
#[derive(Clone, Copy)]
pub(crate) struct Chances {
    /// The faces of a die that succeed.
    pub faces: u64,
    pub has_two_dice: bool,
}

impl Chances {
    /// How many ways the dice can fall.
    pub fn ways(self) -> u64 {
        if self.has_two_dice { 400 } else { 20 }
    }

    /// The ways in which the die that is kept shows one of its so many highest faces.
    pub fn ways_to(self, faces: u64) -> u64 {
        if self.has_two_dice { 400 - (20 - faces).pow(2) } else { faces }
    }

    /// Never 100 for what may fail.
    pub fn percent(self) -> i32 {
        let nearest = (100 * self.ways_to(self.faces) + self.ways() / 2) / self.ways();
        nearest.min(if self.faces < 20 { 99 } else { 100 }) as i32
    }
}

impl View {
    /// None if the effect rolls no die.
    pub(crate) fn chances(&self, effect: &Effect, cast: Cast) -> Option<Chances> {
        let (percent, has_two_dice) = match *effect {
            _ if !self.is_standing(cast.target) => return None,
            Effect::Attack { bonus, .. } if self.is_standing(cast.user) => {
                (self.hit_percent(cast, bonus), self.attacks_with_two_dice(cast))
            }
            Effect::Check { attribute, difficulty, .. } if cast.target.is_hero() => {
                let has_two_dice = self.second_die_for_check(cast).is_some();
                (self.pass_percent(cast.target, attribute, difficulty), has_two_dice)
            }
            _ => return None,
        };
        Some(Chances { faces: percent as u64 / 5, has_two_dice })
    }

    pub(crate) fn attacks_with_two_dice(&self, cast: Cast) -> bool {
        self.turn.has_second_die && cast.user == self.active_figure()
    }
}
