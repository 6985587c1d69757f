//! How monsters decide. The intent shown to the player and the turn taken are the same plan.

use super::pieces::{Cast, Monster};
use super::table::View;
use crate::board::{Flood, Passage};
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::effect::{Effect, Quirk};
use crate::content::features::FeatureLook;
use crate::content::tactics::{Gait, Prey, Tactic};
use crate::grid::Square;

/// How far a relentless villain will walk: more than any party can get ahead.
const CHASE: i32 = 30;

#[derive(Default)]
pub(crate) struct Plan {
    pub path: Vec<Square>,
    pub deed: Option<Aimed>,
}

/// A tactic, and what it is aimed at.
#[derive(Clone, Copy)]
pub(crate) struct Aimed {
    pub tactic: &'static Tactic,
    /// The monster itself, if it aims at a thing.
    pub target: Figure,
    pub aim: Square,
}

/// A quick estimate of what a monster would do next, for a search that asks thousands of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub to: Square,
    pub target: Option<Figure>,
    /// The chance and the damage of its attack, or 0 if it would make none. Damage that a check could
    /// prevent counts by its odds.
    pub percent: u8,
    pub damage: i32,
    /// It would mark squares.
    pub marks: bool,
}

impl View {
    pub fn threat(&self, serial: u16) -> Option<Threat> {
        let monster = self.monster(serial).filter(|monster| monster.body.health > 0)?;
        let (figure, plan) = (Figure::Monster(serial), self.plan(monster));
        let to = plan.path.last().copied().unwrap_or(monster.body.square);
        let mut threat = Threat { to, target: None, percent: 0, damage: 0, marks: false };
        if let Some(Aimed { tactic, target, .. }) = plan.deed {
            threat.target = Some(target).filter(|&target| target != figure);
            threat.marks = tactic.area.is_some();
            if let (None, Some(&Effect::Attack { bonus, damage, .. })) =
                (tactic.area, tactic.effects.iter().find(|&effect| *effect != Effect::Join))
            {
                let cast = Cast::new(Card::Monster(monster.kind), figure, target);
                threat.percent = self.hit_percent(cast, bonus) as u8;
                let follows = self.follow_up(tactic, cast);
                let likely = follows.map_or(0, |(percent, more)| (percent * more + 50) / 100);
                threat.damage = self.hit_damage(cast, damage, 1) + likely;
            }
        }
        Some(threat)
    }

    /// The chance that the target fails the check that follows a hit, and the damage that it then takes.
    fn follow_up(&self, tactic: &Tactic, cast: Cast) -> Option<(i32, i32)> {
        let Some(Effect::Attack { hit, .. }) = tactic.effects.first() else { return None };
        let [check @ Effect::Check { fail: [Effect::Damage(more), ..], .. }] = hit else {
            return None;
        };
        Some((100 - self.chances(check, cast)?.percent(), (*more).into()))
    }

    pub(crate) fn acts_this_turn(&self, monster: &Monster) -> bool {
        monster.owner.is_none_or(|owner| owner == self.turn.hero) && self.has_arrived(monster)
    }

    /// False in the turn that it must wait out.
    pub(crate) fn has_arrived(&self, monster: &Monster) -> bool {
        monster.arrived != self.turn.number
    }

    /// What it would do once any mark that is due has landed.
    pub(crate) fn plan(&self, monster: &Monster) -> Plan {
        let figure = Figure::Monster(monster.serial);
        let is_villain = monster.kind.is_villain();
        let is_poised = monster.mark.is_some() && !is_villain && !self.is_due(monster);
        if monster.body.health <= 0 || is_poised || self.is(figure, Quirk::Helpless) {
            return Plan::default();
        }
        let (speed, is_sluggish) = (self.speed(figure), self.is(figure, Quirk::Sluggish));
        let gives_chase =
            || monster.enraged && speed > 0 && !is_sluggish && self.is(figure, Quirk::Relentless);
        let plan = self.first_tactic(monster, if is_sluggish { 0 } else { speed });
        plan.or_else(|| self.first_tactic(monster, gives_chase().then_some(CHASE)?)).unwrap_or_else(
            || {
                let is_sentinel = self.is(figure, Quirk::Sentinel);
                Plan {
                    path: if is_sentinel { Vec::new() } else { self.approach(monster, speed) },
                    deed: None,
                }
            },
        )
    }

    /// The first that it can use after a walk of up to so many steps.
    fn first_tactic(&self, monster: &Monster, steps: i32) -> Option<Plan> {
        let (figure, is_villain) = (Figure::Monster(monster.serial), monster.kind.is_villain());
        let flood = self.flood(figure, steps);
        let row = monster.kind.row(self.edition);
        let tactics = if monster.enraged { row.enraged } else { row.tactics };
        // A villain strikes at least once between one mark and the next.
        let can_mark = if is_villain {
            monster.mark.is_none() && monster.landed != self.turn.number
        } else {
            !self.is_reeling(figure)
        };
        for tactic in tactics {
            if tactic.area.is_some() && !can_mark || !self.holds(tactic.when, figure, figure) {
                continue;
            }
            for (target, aim) in self.prey(monster, tactic.prey) {
                if let Some(post) = self.post(monster, tactic, aim, &flood) {
                    return Some(Plan {
                        path: flood.path(post),
                        deed: Some(Aimed { tactic, target, aim }),
                    });
                }
            }
        }
        None
    }

    /// Candidates for a tactic, the most wanted first.
    fn prey(&self, monster: &Monster, prey: Prey) -> Vec<(Figure, Square)> {
        let figure = Figure::Monster(monster.serial);
        if prey == Prey::Thing {
            let things =
                self.features.iter().filter(|&&thing| self.health_of_thing(thing).is_some());
            let mut things: Vec<_> = things.map(|thing| (figure, thing.square)).collect();
            things.sort_by_key(|(_, square)| square.distance(monster.body.square));
            return things;
        }
        let mut ranked: Vec<(i32, Figure, Square)> = Vec::new();
        for (other, body) in self.figures().filter(|(_, body)| body.health > 0) {
            let distance = body.square.distance(monster.body.square);
            let rank = match (prey, other.is_hero()) {
                (Prey::Nearest, true) => distance,
                (Prey::Weakest, true) => body.health,
                (Prey::Farthest, true) => -distance,
                (Prey::WoundedAlly, false) if other != figure && self.wounds(other) > 0 => {
                    -self.wounds(other)
                }
                (Prey::Itself, false) if other == figure => 0,
                _ => continue,
            };
            let rank = rank
                + 10_000
                    * (i32::from(self.is(other, Quirk::Unnoticed))
                        - i32::from(self.is(other, Quirk::Provoking)));
            ranked.push((rank, other, body.square));
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        ranked.into_iter().map(|(_, figure, square)| (figure, square)).collect()
    }

    /// Where the monster would stand to use a tactic on the prey at this square.
    fn post(
        &self,
        monster: &Monster,
        tactic: &Tactic,
        prey: Square,
        flood: &Flood,
    ) -> Option<Square> {
        let here = monster.body.square;
        let catches = |post: Square, square: Square| {
            tactic.area.is_some_and(|area| area.shape.covers(post, prey, square))
        };
        let serves = |&square: &Square| {
            (tactic.area.is_none() || catches(square, prey) && !catches(square, square))
                && (tactic.prey == Prey::Itself || self.in_range(square, prey, tactic.range.into()))
                && (square == here || self.is_free(square))
        };
        let figure = Figure::Monster(monster.serial);
        let own_losses = |post: Square| {
            self.allies(figure)
                .filter(|&(ally, square)| ally != figure && catches(post, square))
                .count()
        };
        let clearance = |post: Square| {
            self.foes(figure).map(|(_, hero)| hero.distance(post)).min().unwrap_or(0)
        };
        let is_shunned = |post: Square| post != here && self.monsters_shun(post);
        let mut posts = flood.visits.iter().map(|visit| visit.square).filter(serves);
        match tactic.gait {
            Gait::Hold => Some(here).filter(serves),
            Gait::Advance if tactic.area.is_none() => {
                posts.clone().find(|&post| !is_shunned(post)).or_else(|| posts.next())
            }
            gait => posts.min_by_key(|&post| match gait {
                Gait::Circle => (0, is_shunned(post), -post.distance(here)),
                Gait::Withdraw => (own_losses(post), is_shunned(post), -clearance(post)),
                _ => (own_losses(post), is_shunned(post), 0),
            }),
        }
    }

    fn monsters_shun(&self, square: Square) -> bool {
        self.edition.fights.monsters_shun_traps
            && self.feature_at(square).is_some_and(|it| it.id.latest().look == FeatureLook::Trap)
    }

    /// As much of the shortest way to a standing hero as the monster can walk.
    fn approach(&self, monster: &Monster, speed: i32) -> Vec<Square> {
        let heroes: Vec<Square> =
            self.foes(Figure::Monster(monster.serial)).map(|(_, square)| square).collect();
        let drops = self.drops().filter(|square| !heroes.contains(square));
        let drops: Vec<_> = drops.map(|square| (square, Passage::Blocked)).collect();
        let flood = self
            .board
            .flood(monster.body.square, i32::MAX, &drops, |square| heroes.contains(&square));
        let Some(found) = flood.visits.last().filter(|visit| heroes.contains(&visit.square)) else {
            return Vec::new();
        };
        let mut path = flood.path(found.square);
        path.truncate(speed as usize);
        let last_where = |fits: &dyn Fn(Square) -> bool| {
            path.iter().rposition(|&it| self.is_free(it) && fits(it))
        };
        let end = last_where(&|it| !self.monsters_shun(it)).or_else(|| last_where(&|_| true));
        path.truncate(end.map_or(0, |end| end + 1));
        path
    }
}
