//! Marked squares: a blow that everyone can see coming.

use super::pieces::{Feature, Mark, Monster};
use super::table::View;
use crate::command::Figure;
use crate::content::effect::{AURA_RANGE, Effect, Quirk, Stat};
use crate::content::ids::FeatureId;
use crate::content::tactics::{Shape, Tactic};
use crate::grid::Square;

/// A blow that a monster has announced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkSheet {
    /// The serial of the monster that will strike.
    pub maker: u16,
    pub name: &'static str,
    pub squares: Vec<Square>,
    /// Dealt with no roll to whatever stands there.
    pub damage: i32,
    /// It lands when this turn ends.
    pub lands_now: bool,
    /// Turns to be played before it lands, after this one.
    pub turns_left: u16,
}

impl View {
    /// In the order of their makers.
    pub fn marks(&self) -> Vec<MarkSheet> {
        self.monsters.iter().filter_map(|monster| self.mark_sheet(monster)).collect()
    }

    /// What this mark would deal to the figure, if it stood in it.
    pub fn blow_to(&self, mark: &MarkSheet, figure: Figure) -> i32 {
        self.square_of(figure).map_or(0, |square| self.blow_at(mark, figure, square))
    }

    /// An immunity that works once is used up by the first mark to land on the square.
    fn blow_at(&self, mark: &MarkSheet, figure: Figure, square: Square) -> i32 {
        let lands_sooner = |other: &&MarkSheet| {
            other.squares.contains(&square)
                && (other.turns_left, other.maker) < (mark.turns_left, mark.maker)
        };
        let is_spared =
            |uses: Vec<_>| self.marks().iter().filter(lands_sooner).count() < uses.len();
        if self.is(figure, Quirk::Markproof)
            && self.uses_of(figure, Quirk::Markproof).is_none_or(is_spared)
        {
            return 0;
        }
        (mark.damage - self.total_against(figure, Stat::Cover, Figure::Monster(mark.maker))).max(1)
    }

    /// The marks that would strike a figure that stayed on this square, each with its damage.
    pub fn blows_on(&self, figure: Figure, square: Square) -> Vec<(MarkSheet, i32)> {
        let strikes = |mark: &MarkSheet| {
            mark.squares.contains(&square)
                && !matches!(figure, Figure::Monster(serial) if serial == mark.maker || self.walks_out_of(mark, serial))
        };
        let blow = |mark| {
            let damage = self.blow_at(&mark, figure, square);
            (mark, damage)
        };
        self.marks().into_iter().filter(strikes).map(blow).collect()
    }

    /// Whether this monster acts before the mark lands, and as things stand would walk out of it.
    pub fn walks_out_of(&self, mark: &MarkSheet, serial: u16) -> bool {
        let Some(monster) = self.monster(serial) else { return false };
        let acts_first = |turns: u16| {
            monster.owner.is_none_or(|owner| owner == self.hero_after(turns.into()))
                && (turns > 0 || self.has_arrived(monster))
                && (turns < mark.turns_left || serial < mark.maker)
        };
        (0..=mark.turns_left).any(acts_first)
            && self.plan(monster).path.last().is_some_and(|end| !mark.squares.contains(end))
    }

    /// Whether a mark would spare the thing on this square: a figure stands on it, or a hero guards it.
    pub fn is_sheltered(&self, square: Square) -> bool {
        self.figures().filter(|(_, body)| body.health > 0).any(|(figure, body)| {
            body.square == square
                || self.in_range(body.square, square, AURA_RANGE)
                    && self.is(figure, Quirk::Guardian)
        })
    }

    /// The things that the mark would smash as they stand, each with the healing surges that the party would lose.
    pub fn smashed_by(&self, mark: &MarkSheet) -> Vec<(FeatureId, i32)> {
        let is_doomed = |thing: &Feature| {
            self.health_of_thing(*thing).is_some_and(|health| health <= mark.damage)
                && !self.is_sheltered(thing.square)
        };
        let lost = |effect: &Effect| if let Effect::Surges(change) = *effect { -change } else { 0 };
        let price = |id: FeatureId| id.row(self.edition).smashed.iter().map(lost).sum::<i8>();
        let things = mark.squares.iter().filter_map(|&square| self.feature_at(square));
        things.filter(is_doomed).map(|thing| (thing.id, price(thing.id).into())).collect()
    }

    /// Whether the figure stands beside the mark, and not in it.
    pub(crate) fn is_near_miss(&self, mark: &MarkSheet, figure: Figure) -> bool {
        self.square_of(figure).is_some_and(|at| {
            mark.squares.iter().map(|square| square.distance(at)).min() == Some(1)
        })
    }

    pub(crate) fn mark_sheet(&self, monster: &Monster) -> Option<MarkSheet> {
        let mark = monster.mark.as_ref().filter(|_| monster.body.health > 0)?;
        let wait = usize::from(mark.due.saturating_sub(self.turn.number));
        let acts =
            |turns: &usize| monster.owner.is_none_or(|owner| owner == self.hero_after(*turns));
        let turns_left = (wait..wait + self.heroes.len()).find(acts).unwrap_or(wait) as u16;
        Some(MarkSheet {
            maker: monster.serial,
            name: self.tactic_of(monster, mark)?.name,
            squares: mark
                .squares
                .iter()
                .copied()
                .filter(|&square| self.board.is_floor(square))
                .collect(),
            damage: self.mark_damage(monster),
            lands_now: turns_left == 0,
            turns_left,
        })
    }

    /// Whether its mark would land if it acted now.
    pub(crate) fn is_due(&self, monster: &Monster) -> bool {
        let is_due =
            |mark: &Mark| mark.due <= self.turn.number && self.tactic_of(monster, mark).is_some();
        monster.mark.as_ref().is_some_and(is_due)
    }

    pub(crate) fn is_marking(&self, figure: Figure) -> bool {
        matches!(figure, Figure::Monster(serial) if self.monster(serial).is_some_and(|it| it.mark.is_some()))
    }

    /// Only death ends a villain's mark.
    pub(crate) fn can_lose_mark(&self, figure: Figure) -> bool {
        self.is_marking(figure) && self.is_standing(figure) && !self.is_villain(figure)
    }

    pub(crate) fn tactic_of(&self, monster: &Monster, mark: &Mark) -> Option<&'static Tactic> {
        monster.kind.row(self.edition).every_tactic().nth(mark.tactic.into())
    }

    pub(crate) fn mark_damage(&self, monster: &Monster) -> i32 {
        let damage = self.total(Figure::Monster(monster.serial), Stat::Damage);
        (damage + self.edition.fights.mark_bonus + i32::from(self.handicap.marks)).max(1)
    }

    /// The squares that a tactic would mark, if it is one that marks.
    pub(crate) fn squares_to_mark(
        &self,
        tactic: &Tactic,
        from: Square,
        aim: Square,
    ) -> Vec<Square> {
        match tactic.area.map(|area| area.shape) {
            None => Vec::new(),
            Some(Shape::Rain) => {
                let standing = self.heroes.iter().filter(|hero| hero.body.health > 0);
                standing.map(|hero| hero.body.square).collect()
            }
            Some(shape) => self.board.squares_of(shape, from, aim),
        }
    }
}
