//! What standing beside a monster means: flanking, the shove and parting blows.

use super::pieces::Monster;
use super::table::View;
use crate::command::Figure;
use crate::content::effect::{AURA_RANGE, Quirk, Stat};
use crate::grid::Square;

/// The source shown beside its modifiers.
pub(crate) const FLANKING: &str = "Flanking";

/// Where a figure that is forced to move ends up.
#[derive(Default)]
pub(crate) struct Slide {
    pub path: Vec<Square>,
    /// The square that stopped it short: a wall, or one with a figure on it.
    pub blocked_at: Option<Square>,
}

impl View {
    /// The monsters that the active hero can shove now.
    pub fn shoves(&self) -> Vec<u16> {
        if !self.has_shove_left() {
            return Vec::new();
        }
        let movable = self
            .within_a_shove()
            .filter(|monster| self.can_be_moved(Figure::Monster(monster.serial)));
        movable.map(|monster| monster.serial).collect()
    }

    pub(crate) fn has_shove_left(&self) -> bool {
        let (made, allowed) = (self.turn.shoves, self.edition.fights.shoves);
        made < allowed || i32::from(made - allowed) < self.total(self.active_figure(), Stat::Shoves)
    }

    pub(crate) fn within_a_shove(&self) -> impl Iterator<Item = &Monster> {
        let hero = self.active_figure();
        let (square, extra) = (self.square_of(hero), self.total(hero, Stat::ShoveRange));
        let reaches = move |from: Square, to: Square| {
            self.board.joins(from, to) || extra > 0 && self.in_range(from, to, 1 + extra)
        };
        self.monsters.iter().filter(move |monster| {
            monster.body.health > 0 && square.is_some_and(|from| reaches(from, monster.body.square))
        })
    }

    /// The monsters that would strike the active hero for starting a move from here.
    pub fn parting_blows(&self) -> Vec<u16> {
        if self.is(self.active_figure(), Quirk::Slippery) {
            Vec::new()
        } else {
            self.ready_to_part()
        }
    }

    /// Whether a move from here would draw a parting blow from a hero who was not slippery.
    pub(crate) fn is_hemmed_in(&self) -> bool {
        !self.ready_to_part().is_empty()
    }

    fn ready_to_part(&self) -> Vec<u16> {
        if !self.edition.fights.parting_blows {
            return Vec::new();
        }
        let is_ready = |monster: &&Monster| {
            let figure = Figure::Monster(monster.serial);
            monster.parted != self.turn.number
                && self.has_arrived(monster)
                && !self.is_reeling(figure)
                && self.total(figure, Stat::Damage) > 0
        };
        self.beside_the_hero().filter(is_ready).map(|monster| monster.serial).collect()
    }

    /// Whether a standing ally, or what serves this hero as one, is on the far side of the monster.
    pub fn flanks(&self, hero: Figure, monster: Figure) -> bool {
        let squares = self.square_of(hero).zip(self.square_of(monster));
        hero.is_hero() && squares.is_some_and(|(own, foe)| self.has_ally_opposite(hero, own, foe))
    }

    /// Whether the active hero, standing on one square, would flank a monster on the other.
    pub fn would_flank(&self, from: Square, foe: Square) -> bool {
        self.has_ally_opposite(self.active_figure(), from, foe)
    }

    fn has_ally_opposite(&self, hero: Figure, from: Square, foe: Square) -> bool {
        if self.edition.fights.flanking == 0 || !self.board.joins(from, foe) {
            return false;
        }
        let opposite = foe.offset((foe.x - from.x, foe.y - from.y));
        if !self.board.joins(foe, opposite) {
            return self.is(hero, Quirk::Cornering);
        }
        self.allies(hero)
            .any(|(ally, square)| ally != hero && square == opposite && self.is_standing(ally))
    }

    /// Dazed or stunned: it strikes no parting blow, and cannot hold a mark.
    pub(crate) fn is_reeling(&self, figure: Figure) -> bool {
        let conditions = self.body(figure).map_or(&[][..], |body| &body.conditions);
        conditions.iter().any(|condition| condition.row(self.edition).leaves_reeling())
    }

    pub(crate) fn can_be_moved(&self, figure: Figure) -> bool {
        !self.is(figure, Quirk::Immovable)
    }

    /// The figure that is hit by one pushed from this square at the next, unless a wall is between them.
    pub(crate) fn struck_by(&self, from: Square, next: Square) -> Option<Figure> {
        let there = self.figures().find(|(_, body)| body.square == next).map(|(figure, _)| figure);
        there.filter(|_| self.board.joins(from, next))
    }

    /// A figure slides straight `away` from another or towards it, until something stops it.
    pub(crate) fn slide(&self, figure: Figure, other: Figure, squares: u8, away: bool) -> Slide {
        let mut slide = Slide::default();
        let (Some(mut at), Some(pivot)) = (self.square_of(figure), self.square_of(other)) else {
            return slide;
        };
        if !self.is_standing(figure) || !self.can_be_moved(figure) || at == pivot {
            return slide;
        }
        let sign = if away { 1 } else { -1 };
        while slide.path.len() < squares.into() {
            let next =
                at.offset((sign * (at.x - pivot.x).signum(), sign * (at.y - pivot.y).signum()));
            if !self.board.joins(at, next) || !self.is_free(next) {
                slide.blocked_at = Some(next);
                break;
            }
            slide.path.push(next);
            at = next;
            if self.hazards(figure).any(|feature| feature.square == at) {
                break;
            }
        }
        slide
    }

    fn beside_the_hero(&self) -> impl Iterator<Item = &Monster> {
        let square = self.square_of(self.active_figure());
        self.monsters.iter().filter(move |monster| {
            monster.body.health > 0
                && square.is_some_and(|square| self.board.joins(square, monster.body.square))
        })
    }

    pub(crate) fn standing_heroes(&self) -> Vec<Figure> {
        self.standing_where(|_, _| true)
    }

    /// The heroes who are near enough to answer a hit on this figure.
    pub(crate) fn onlookers(&self, victim: Figure) -> Vec<Figure> {
        let Some(scene) = self.square_of(victim).filter(|_| victim.is_hero()) else {
            return Vec::new();
        };
        self.standing_where(|hero, square| {
            hero != victim && self.in_range(square, scene, AURA_RANGE)
        })
    }

    /// The heroes that a monster would come next to by walking to this square.
    pub(crate) fn approached_by(&self, monster: &Monster, to: Option<Square>) -> Vec<Figure> {
        self.standing_where(|_, square| {
            to.is_some_and(|to| self.in_range(square, to, 1))
                && !self.in_range(square, monster.body.square, 1)
        })
    }

    fn standing_where(&self, holds: impl Fn(Figure, Square) -> bool) -> Vec<Figure> {
        let standing = self.figures().filter(|(figure, body)| figure.is_hero() && body.health > 0);
        standing.filter(|(hero, body)| holds(*hero, body.square)).map(|(hero, _)| hero).collect()
    }
}
