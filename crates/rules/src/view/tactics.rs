//! How monsters decide. The intent shown to the player and the turn taken are the same plan.

use super::{Cast, Monster, View};
use crate::board::{Flood, sorted_by_key};
use crate::content::tactics::{Gait, Prey, Tactic};
use crate::effect::{Effect, Quirk};
use crate::preview::Trial;
use crate::{Attribute, Card, FeatureLook, Figure, Forecast, Icon, Prospect, Square};

#[derive(Default)]
pub(crate) struct Plan {
    pub path: Vec<Square>,
    pub deed: Option<Deed>,
}

#[derive(Clone, Copy)]
pub(crate) struct Deed {
    pub tactic: &'static Tactic,
    /// The monster itself, if it aims at a thing.
    pub target: Figure,
    pub aim: Square,
}

/// What a monster would do next, after any mark of its own has landed, in figures.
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

/// What a monster would do if it acted now.
#[derive(Clone, Debug, PartialEq, Eq)]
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
        let (figure, acts_now) = (Figure::Monster(serial), self.acts_this_turn(monster));
        // A villain goes on fighting while its mark waits.
        if let Some(mark) =
            self.mark_sheet(monster).filter(|mark| mark.lands_now || monster.owner.is_some())
        {
            let text = format!("{}: {} damage on the marked squares", mark.name, mark.damage);
            let (to, icon) = (monster.body.square, Icon("bright-explosion"));
            return Some(Intent { acts_now: mark.lands_now, to, target: None, icon, text });
        }
        let plan = self.plan(monster);
        let to = plan.path.last().copied().unwrap_or(monster.body.square);
        let (icon, text) = match plan.deed {
            Some(deed) if deed.tactic.area.is_some() => {
                (Icon("targeted"), self.describe_mark(monster, deed))
            }
            Some(Deed { tactic, target, .. }) => self
                .supposing(figure, |body| body.square = to)
                .describe(tactic, Cast::new(Card::Monster(monster.kind), figure, target)),
            None if self.is(figure, Quirk::Helpless) => (Icon("sleepy"), "Loses its turn".into()),
            None if plan.path.is_empty() => (Icon("hourglass"), "Waits".into()),
            None => (Icon("footprint"), "Closes in".into()),
        };
        let target = plan.deed.map(|deed| deed.target).filter(|&target| target != figure);
        Some(Intent { acts_now, to, target, icon, text })
    }

    pub fn threat(&self, serial: u16) -> Option<Threat> {
        let monster = self.monster(serial).filter(|monster| monster.body.health > 0)?;
        let (figure, plan) = (Figure::Monster(serial), self.plan(monster));
        let to = plan.path.last().copied().unwrap_or(monster.body.square);
        let mut threat = Threat { to, target: None, percent: 0, damage: 0, marks: false };
        if let Some(Deed { tactic, target, .. }) = plan.deed {
            threat.target = Some(target).filter(|&target| target != figure);
            threat.marks = tactic.area.is_some();
            if let (None, Some(&Effect::Attack { bonus, damage, .. })) =
                (tactic.area, tactic.effects.first())
            {
                let cast = Cast::new(Card::Monster(monster.kind), figure, target);
                threat.percent = self.hit_percent(cast, bonus) as u8;
                let follows = self.follow_up(tactic, target);
                let likely = follows.map_or(0, |(_, percent, more)| (percent * more + 50) / 100);
                threat.damage = self.hit_damage(cast, damage, 1) + likely;
            }
        }
        Some(threat)
    }

    /// The check that follows a hit, the chance that the target fails it, and the damage that would follow.
    fn follow_up(&self, tactic: &Tactic, target: Figure) -> Option<(Attribute, i32, i32)> {
        let Some(Effect::Attack { hit, .. }) = tactic.effects.first() else { return None };
        let &&[Effect::Check { attribute, difficulty, fail: &[Effect::Damage(more), ..], .. }] =
            hit
        else {
            return None;
        };
        Some((attribute, 100 - self.pass_percent(target, attribute, difficulty), more.into()))
    }

    fn describe_mark(&self, monster: &Monster, deed: Deed) -> String {
        let prey = match self.feature_at(deed.aim) {
            Some(thing) if deed.tactic.prey == Prey::Thing => thing.id.name().into(),
            _ => self.name_of(deed.target),
        };
        format!(
            "{}: marks {prey}'s square, for {} damage later",
            deed.tactic.name,
            self.mark_damage(monster)
        )
    }

    fn describe(&self, tactic: &Tactic, cast: Cast) -> (Icon, String) {
        let forecasts = self.forecast_of(Some(Trial::of_effects(self, tactic.effects, cast)));
        let more = self.follow_up(tactic, cast.target).map(|(attribute, percent, more)| {
            format!(", then {percent}% for {more} more unless {} holds", attribute.name())
        });
        let more = more.unwrap_or_default();
        let odds = forecasts.iter().find_map(|&Forecast { target, percent, result, .. }| {
            let (tactic, name) = (tactic.name, self.name_of(target));
            match result {
                Prospect::Hit(damage) => {
                    Some(format!("{tactic} on {name}: {percent}% for {damage} damage{more}"))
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
        let speed = self.speed(figure);
        let flood = self.flood(figure, if self.is(figure, Quirk::Sluggish) { 0 } else { speed });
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
                    return Plan {
                        path: flood.path(post),
                        deed: Some(Deed { tactic, target, aim }),
                    };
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
        if prey == Prey::Thing {
            let things =
                self.features.iter().filter(|&&thing| self.health_of_thing(thing).is_some());
            let things = things.map(|thing| (figure, thing.square)).collect();
            return sorted_by_key(things, |(_, square)| square.distance(monster.body.square));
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
        let flood =
            self.board.flood(monster.body.square, i32::MAX, &[], |square| heroes.contains(&square));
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
