//! Why something cannot be done just now.

use super::narrator::Narrator;
use crate::content::effect::{Effect, Who, draws_treasure};
use crate::grid::Square;
use crate::obstacle::Obstacle;
use crate::view::{Cast, Feature};

impl Obstacle {
    pub fn text(self) -> &'static str {
        match self {
            Self::Dazed => "Dazed heroes move or act, not both",
            Self::NoAction => "No action left this turn",
            Self::OnceATurn => "It works once a turn",
            Self::NoMana => "Not enough mana",
            Self::NoXp => "Not enough XP",
            Self::Pointless => "It would do nothing now",
            Self::NoFoeAdjacent => "No monster is adjacent",
            Self::NoFoeInRange => "No monster is in range and sight",
            Self::NoAllyInRange => "No ally is in range and sight",
            Self::PartnerUnfit => "One of the two is down or reeling",
            Self::OutOfPlace => "The two do not stand right for it",
        }
    }
}

impl Narrator<'_> {
    /// Why the active hero can shove nothing, if this edition has the shove and that is so.
    pub fn why_no_shove(&self) -> Option<&'static str> {
        match self.edition.fights.shoves {
            0 => None,
            _ if !self.has_shove_left() => Some("Already shoved this turn"),
            _ if self.within_a_shove().next().is_none() => Some("No monster is adjacent"),
            _ => self.shoves().is_empty().then_some("It cannot be pushed"),
        }
    }

    /// Why a thing in reach, which could be used on another turn, cannot be used on this one.
    pub fn why_not_this_turn(&self, square: Square) -> Option<&'static str> {
        let (hero, feature) = (self.active_figure(), self.feature_at(square)?);
        let effects = feature.id.row(self.edition).operate;
        let is_usable = self.in_range(self.square_of(hero)?, square, 1)
            && self.offers().does_anything(effects, Cast::of_feature(feature, hero));
        if self.is_barred(square) {
            Some("Not while the villain has more than half its HP.")
        } else if self.is_out_of_range(feature) {
            Some("The villain is too far from it. Draw it closer first.")
        } else if !is_usable {
            None
        } else if !self.has_action() {
            Some("That takes an action. End the turn, and the next hero can do it.")
        } else {
            (draws_treasure(effects) && !self.offers().can_draw_treasure())
                .then_some("One treasure a turn. End the turn, and the next hero can do it.")
        }
    }

    /// Whether all that it does is to a villain, who is not near enough.
    fn is_out_of_range(&self, feature: Feature) -> bool {
        let cast = Cast::of_feature(feature, self.active_figure());
        matches!(*feature.id.row(self.edition).operate, [Effect::To(who @ Who::Villain(_), _), Effect::End]
            if self.select(who, cast).is_empty())
    }
}
