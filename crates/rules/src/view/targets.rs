//! Who an effect reaches, and whether its tests hold.

use super::pieces::{Cast, Hero};
use super::table::View;
use crate::command::Figure;
use crate::content::effect::{Aim, Effect, Stat, Test, Who};
use crate::content::features::FeatureLook;
use crate::content::ids::HeroId;
use crate::grid::Square;

impl View {
    /// Whether the squares are within `range` and in sight of each other.
    pub fn in_range(&self, one: Square, other: Square, range: i32) -> bool {
        one.distance(other) <= range && self.board.sees(one, other, |square| self.is_door(square))
    }

    pub(crate) fn is_door(&self, square: Square) -> bool {
        self.feature_at(square).is_some_and(|feature| feature.id.latest().look == FeatureLook::Door)
    }

    /// The standing figures of the other side.
    pub(crate) fn foes(&self, of: Figure) -> impl Iterator<Item = (Figure, Square)> {
        let is_foe = move |figure: Figure| figure.is_hero() != of.is_hero();
        self.figures()
            .filter(move |(figure, body)| is_foe(*figure) && body.health > 0)
            .map(|(figure, body)| (figure, body.square))
    }

    /// The figure's own side, itself and fallen heroes included.
    pub(crate) fn allies(&self, of: Figure) -> impl Iterator<Item = (Figure, Square)> {
        self.figures()
            .filter(move |(figure, _)| figure.is_hero() == of.is_hero())
            .map(|(figure, body)| (figure, body.square))
    }

    pub(crate) fn select(&self, who: Who, cast: Cast) -> Vec<Figure> {
        let Some(centre) = self.square_of(cast.target) else { return Vec::new() };
        let around = |foes: bool, range: u8, with_target: bool| -> Vec<Figure> {
            let mut found = Vec::new();
            for (figure, body) in self.figures() {
                let on_side = if foes {
                    figure.is_hero() != cast.user.is_hero() && body.health > 0
                } else {
                    figure.is_hero() == cast.user.is_hero()
                };
                if on_side
                    && (with_target || figure != cast.target)
                    && self.in_range(centre, body.square, range.into())
                {
                    found.push(figure);
                }
            }
            found
        };
        let best = |figures: Vec<Figure>, cost: &dyn Fn(Figure) -> i32| {
            figures.into_iter().min_by_key(|&figure| cost(figure)).into_iter().collect()
        };
        let side = |heroes: bool| {
            self.figures()
                .map(|(figure, _)| figure)
                .filter(|figure| figure.is_hero() == heroes)
                .collect()
        };
        match who {
            Who::User => vec![cast.user],
            Who::Foes(range) => around(true, range, true),
            Who::OtherFoes(range) => around(true, range, false),
            Who::Allies(range) => around(false, range, true),
            Who::OtherAllies(range) => around(false, range, false),
            Who::NearestOtherFoe(range) => best(around(true, range, false), &|foe| {
                self.square_of(foe).map_or(0, |square| square.distance(centre))
            }),
            Who::NeediestAlly(range) => {
                best(around(false, range, true), &|ally| -self.wounds(ally))
            }
            Who::Villain(range) => {
                let is_near = |at: Square| at.distance(cast.at.unwrap_or(centre)) <= range.into();
                let villains = self
                    .figures()
                    .filter(|&(figure, body)| self.is_villain(figure) && is_near(body.square));
                villains.map(|(figure, _)| figure).collect()
            }
            Who::Heroes => side(true),
            Who::Monsters => side(false),
        }
    }

    pub(crate) fn holds(&self, test: Test, user: Figure, target: Figure) -> bool {
        let (Some(own), Some(other)) = (self.body(user), self.body(target)) else { return false };
        let ally_near = |centre: Square, range: i32| {
            self.allies(user).any(|(ally, square)| {
                ally != user && self.in_range(square, centre, range) && self.is_standing(ally)
            })
        };
        let adjacent_foes =
            || self.foes(user).filter(|&(_, square)| self.in_range(square, own.square, 1)).count();
        let has_walked = self.turn.has_moved && (!user.is_hero() || user == self.active_figure());
        match test {
            Test::Always => true,
            Test::Bloodied => other.health * 2 <= self.max_health(target),
            Test::Unhurt => self.wounds(target) == 0,
            Test::AllyAdjacent => ally_near(other.square, 1),
            Test::Villain => self.is_villain(target),
            Test::Distant => own.square.distance(other.square) > 1,
            Test::UserBloodied => own.health * 2 <= self.max_health(user),
            Test::Engaged => adjacent_foes() > 0,
            Test::Unengaged => adjacent_foes() == 0,
            Test::Alone => !ally_near(own.square, 2),
            Test::Still => !has_walked,
            Test::Moved => has_walked,
            Test::Has(condition) => own.conditions.contains(&condition),
            Test::Lacks(condition) => !own.conditions.contains(&condition),
            Test::Afflicted => other.conditions.iter().any(|condition| condition.is_harmful()),
            Test::AtMost(health) => other.health <= health.into(),
            Test::Isolated => self
                .allies(target)
                .all(|(ally, square)| ally == target || !self.in_range(square, other.square, 1)),
            Test::UserUnhurt => self.wounds(user) == 0,
            Test::Drained => self.hero_at(user).is_some_and(|hero| hero.mana == 0),
            Test::Endangered => self.monsters.iter().any(|monster| {
                let mark = monster.mark.as_ref().filter(|_| monster.body.health > 0);
                mark.is_some_and(|mark| mark.squares.contains(&own.square))
            }),
            Test::Crowded => adjacent_foes() > 1,
            Test::Fighting => self.figures().count() > self.heroes.len(),
            Test::Dread(least) => self.dread >= least,
            Test::Every(turns) => self.beat(user).is_multiple_of(turns.into()),
            Test::FewerThan(count) => self.figures().count() - self.heroes.len() < count.into(),
            Test::GoalFound => self.is_goal_found(),
            Test::Escorted => ally_near(own.square, 2),
            Test::Marking => self.is_marking(target),
            Test::UserMarking => self.is_marking(user),
            Test::Flanking => self.flanks(user, target),
            // The slain answer no blow.
            Test::Flanked => own.health > 0 && self.flanks(target, user),
            Test::Adjacent => own.health > 0 && own.square.distance(other.square) == 1,
            Test::Cornered => {
                self.square_of(target).zip(self.square_of(user)).is_some_and(|(at, from)| {
                    let behind = at.offset(((at.x - from.x).signum(), (at.y - from.y).signum()));
                    at != from && !(self.board.joins(at, behind) && self.is_free(behind))
                })
            }
            Test::Cycle(place, length) => match user {
                Figure::Monster(serial) => {
                    self.monster(serial).is_some_and(|it| it.marks_made % length + 1 == place)
                }
                Figure::Hero(_) => false,
            },
            Test::PartyHas(condition) => {
                self.heroes.iter().any(|hero| hero.body.conditions.contains(&condition))
                    || self.stand_in_for(condition).is_some()
            }
        }
    }

    /// The heroes who would make a basic attack on the target, for a `Strike` or an `Urge`.
    pub(crate) fn strikers(&self, effect: &Effect, cast: Cast) -> Vec<HeroId> {
        let Some(prey) = self.square_of(cast.target).filter(|_| self.is_standing(cast.target))
        else {
            return Vec::new();
        };
        let strikes = |hero: &&Hero| {
            let (id, figure) = (hero.record.id, Figure::Hero(hero.record.id));
            let range = match (effect, figure == cast.user) {
                (Effect::Strike, true) => self.basic_range(id),
                (Effect::Urge, false) => 1,
                _ => return false,
            };
            hero.body.health > 0 && self.in_range(hero.body.square, prey, range)
        };
        self.heroes.iter().filter(strikes).map(|hero| hero.record.id).collect()
    }

    pub(crate) fn basic_range(&self, hero: HeroId) -> i32 {
        self.range_of(Figure::Hero(hero), Aim::Foe(hero.row(self.edition).range))
    }

    /// With whatever the user's cards add to it.
    pub(crate) fn range_of(&self, user: Figure, aim: Aim) -> i32 {
        match aim {
            Aim::User => 0,
            Aim::Foe(1) => 1 + self.total(user, Stat::Reach),
            Aim::Ally(1) | Aim::OtherAlly(1) => 1,
            Aim::Foe(range) | Aim::Ally(range) | Aim::OtherAlly(range) => {
                i32::from(range) + self.total(user, Stat::Range)
            }
        }
    }

    /// The turn's number; or for a monster that acts once a round, that of the round in which it next acts.
    fn beat(&self, figure: Figure) -> u16 {
        let Figure::Monster(serial) = figure else { return self.turn.number };
        let Some(owner) = self.monster(serial).and_then(|monster| monster.owner) else {
            return self.turn.number;
        };
        let seat = |id| self.heroes.iter().position(|hero| hero.record.id == id);
        let round = self.turn.number.div_ceil(self.heroes.len().max(1) as u16);
        round.saturating_add((seat(owner) < seat(self.turn.hero)).into())
    }

    pub(crate) fn is_villain(&self, figure: Figure) -> bool {
        let Figure::Monster(serial) = figure else { return false };
        self.monster(serial).is_some_and(|monster| monster.kind.is_villain())
    }
}
