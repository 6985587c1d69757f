//! How monsters decide. The intent shown to the player and the turn taken are the same plan.

use super::{Cast, Monster, View};
use crate::board::Flood;
use crate::content::monsters::{Gait, Prey, Tactic};
use crate::effect::{Effect, Quirk};
use crate::preview::Trial;
use crate::{Card, Figure, Forecast, Icon, Prospect, Square};

#[derive(Default)]
pub(crate) struct Plan {
    pub path: Vec<Square>,
    pub deed: Option<(&'static Tactic, Figure)>,
}

/// What a monster would do if it acted now.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Intent {
    /// It acts when this turn ends, rather than after another hero's.
    pub acts_now: bool,
    pub to: Square,
    pub target: Option<Figure>,
    pub icon: Icon,
    pub text: String,
}

impl View {
    pub fn intent(&self, serial: u16) -> Option<Intent> {
        let monster = self.monster(serial).filter(|monster| monster.body.health > 0)?;
        let figure = Figure::Monster(serial);
        let plan = self.plan(monster);
        let to = plan.path.last().copied().unwrap_or(monster.body.square);
        let (icon, text) = match plan.deed {
            Some((tactic, target)) => self
                .supposing(figure, |body| body.square = to)
                .describe(tactic, Cast::new(Card::Monster(monster.kind), figure, target)),
            None if self.is(figure, Quirk::Helpless) => (Icon("sleepy"), "Loses its turn".into()),
            None if plan.path.is_empty() => (Icon("hourglass"), "Waits".into()),
            None => (Icon("footprint"), "Closes in".into()),
        };
        let target = plan.deed.map(|(_, target)| target).filter(|&target| target != figure);
        Some(Intent { acts_now: self.acts_this_turn(monster), to, target, icon, text })
    }

    fn describe(&self, tactic: &Tactic, cast: Cast) -> (Icon, String) {
        let forecasts = self.forecast_of(Some(Trial::of_effects(self, tactic.effects, cast)));
        let odds = forecasts.iter().find_map(|&Forecast { target, percent, result, .. }| {
            let (tactic, name) = (tactic.name, self.name_of(target));
            match result {
                Prospect::Hit(damage) => {
                    Some(format!("{tactic} on {name}: {percent}% for {damage} damage"))
                }
                Prospect::Pass(attribute) => Some(format!(
                    "{tactic} on {name}: {percent}% to resist with {}",
                    attribute.name()
                )),
                _ => None,
            }
        });
        let icon = match tactic.effects.first() {
            Some(Effect::Attack { .. }) if tactic.range > 2 => Icon("high-shot"),
            Some(Effect::Attack { .. }) => Icon("crossed-swords"),
            _ if tactic.gait == Gait::Withdraw => Icon("run"),
            _ => Icon("magic-swirl"),
        };
        let plain = || {
            if cast.target == cast.user {
                tactic.name.into()
            } else {
                format!("{} on {}", tactic.name, self.name_of(cast.target))
            }
        };
        (icon, odds.unwrap_or_else(plain))
    }

    pub(crate) fn acts_this_turn(&self, monster: &Monster) -> bool {
        monster.owner.is_none_or(|owner| owner == self.turn.hero)
    }

    pub(crate) fn plan(&self, monster: &Monster) -> Plan {
        let figure = Figure::Monster(monster.serial);
        if monster.body.health <= 0 || self.is(figure, Quirk::Helpless) {
            return Plan::default();
        }
        let speed = self.speed(figure);
        let flood = self.flood(figure, if self.is(figure, Quirk::Sluggish) { 0 } else { speed });
        let def = monster.kind.row(self.edition);
        let tactics = if monster.enraged { def.enraged } else { def.tactics };
        for tactic in tactics.iter().filter(|tactic| self.holds(tactic.when, figure, figure)) {
            for (target, square) in self.prey(monster, tactic.prey) {
                if let Some(post) = self.post(monster, tactic, square, &flood) {
                    return Plan { path: flood.path(post), deed: Some((tactic, target)) };
                }
            }
        }
        let path = if self.is(figure, Quirk::Sentinel) {
            Vec::new()
        } else {
            self.approach(monster, speed)
        };
        Plan { path, deed: None }
    }

    /// Candidates for a tactic, the most wanted first.
    fn prey(&self, monster: &Monster, prey: Prey) -> Vec<(Figure, Square)> {
        let figure = Figure::Monster(monster.serial);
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
            ranked.insert(
                ranked.partition_point(|&(earlier, ..)| earlier <= rank),
                (rank, other, body.square),
            );
        }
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
        let serves = |square: &Square| {
            (tactic.prey == Prey::Itself || self.in_range(*square, prey, tactic.range.into()))
                && (*square == here || self.is_free(*square))
        };
        let mut posts = flood.visits.iter().map(|visit| visit.square).filter(serves);
        match tactic.gait {
            Gait::Hold => Some(here).filter(serves),
            Gait::Advance => posts.next(),
            Gait::Withdraw => posts.min_by_key(|square| {
                -self
                    .foes(Figure::Monster(monster.serial))
                    .map(|(_, hero)| hero.distance(*square))
                    .min()
                    .unwrap_or(0)
            }),
        }
    }

    /// As much of the shortest way to a standing hero as the monster can walk.
    fn approach(&self, monster: &Monster, speed: i32) -> Vec<Square> {
        let heroes: Vec<Square> =
            self.foes(Figure::Monster(monster.serial)).map(|(_, square)| square).collect();
        let flood =
            self.board.flood(monster.body.square, i32::MAX, &[], |square| heroes.contains(&square));
        let Some(found) = flood.visits.last().filter(|visit| heroes.contains(&visit.square)) else {
            return Vec::new();
        };
        let mut path = flood.path(found.square);
        path.truncate(speed as usize);
        while path.last().is_some_and(|&square| !self.is_free(square)) {
            path.pop();
        }
        path
    }
}
