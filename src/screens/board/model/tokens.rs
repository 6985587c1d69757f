//! The figures on the board.

use emberdeep_rules::{
    Command, ConditionId, Event, FeatureId, FeatureLook, Figure, Forecast, Icon, MonsterId,
    Prospect, Square,
};

use super::marks;
use super::selection::{Selection, Subject};
use super::situation::{Situation, chance_to_hit};

#[derive(Clone, Copy, PartialEq)]
pub enum Rank {
    Hero,
    Veteran,
    Monster,
    Elite,
    Villain,
    Enraged,
}

/// What is printed on a token, which changes seldom.
#[derive(Clone, PartialEq)]
pub struct Look {
    pub health: i32,
    pub max_health: i32,
    pub conditions: Vec<ConditionId>,
    /// `None` for a hero, who has a portrait.
    pub kind: Option<MonsterId>,
    /// What tells it from another of its kind.
    pub twin: Option<u16>,
    /// What the marks under it will deal, if it stays.
    pub toll: i32,
    pub rank: Rank,
    /// The thing or the bad ground that it hides by standing there.
    pub underfoot: Option<FeatureId>,
}

pub fn look(situation: &Situation, figure: Figure) -> Option<Look> {
    let underfoot = |square| {
        let matters = |id: &FeatureId| id.verb().is_some() || id.look() != FeatureLook::Fixture;
        situation.feature_at(square).map(|thing| thing.id).filter(matters)
    };
    Some(match figure {
        Figure::Hero(id) => {
            let hero = situation.hero(id)?;
            Look {
                health: hero.health,
                max_health: hero.stats.max_health,
                conditions: hero.conditions.clone(),
                underfoot: underfoot(hero.square),
                kind: None,
                twin: None,
                toll: if hero.health > 0 { marks::toll(situation, figure, hero.square) } else { 0 },
                rank: if hero.level > 1 { Rank::Veteran } else { Rank::Hero },
            }
        }
        Figure::Monster(serial) => {
            let monster = situation.monster(serial)?;
            Look {
                health: monster.health,
                max_health: monster.max_health,
                conditions: monster.conditions.clone(),
                underfoot: underfoot(monster.square),
                kind: Some(monster.kind),
                twin: situation.twin_number(serial),
                toll: marks::toll(situation, figure, monster.square),
                rank: match monster.kind.is_villain() {
                    _ if monster.enraged => Rank::Enraged,
                    true => Rank::Villain,
                    false if monster.elite.is_some() => Rank::Elite,
                    false => Rank::Monster,
                },
            }
        }
    })
}

/// A monster's intent, as its plate shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub icon: Icon,
    /// To the hero who stands to lose most: the least that it deals if it lands, and whether it may deal more.
    pub damage: Option<(i32, bool)>,
    pub acts_now: bool,
}

pub fn plan(situation: &Situation, serial: u16) -> Option<Plan> {
    let intent = situation.intent(serial)?;
    let heroes = intent.victims.iter().filter(|harm| matches!(harm.figure, Figure::Hero(_)));
    let damage = heroes.max_by_key(|harm| harm.most).map(|it| (it.least, it.most > it.least));
    Some(Plan { icon: intent.icon, damage, acts_now: intent.acts_now })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    Walking,
    Marching,
    Arriving,
    Lunging { east: i8, south: i8 },
    Struck,
    Gone,
}

/// Where a token is and what it is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub figure: Figure,
    pub square: Square,
    pub motion: Motion,
    pub is_active: bool,
    /// A press would preview the plain attack on it, or whatever is readied.
    pub is_target: bool,
    /// Only after a walk.
    pub is_far: bool,
    /// The preview or the roll on show concerns it.
    pub is_aimed_at: bool,
    /// The play on show would harm it too.
    pub is_caught: bool,
    /// A villain's picture reaches into its square.
    pub is_overhung: bool,
    /// Of what is readied or on show.
    pub odds: Option<u8>,
}

/// The beat that playback is showing.
#[derive(Clone, Copy, Default)]
pub struct Moment<'a> {
    pub event: Option<&'a Event>,
    pub walker: Option<(Figure, Square)>,
    pub has_die_landed: bool,
}

pub fn stances(situation: &Situation, selection: &Selection, moment: Moment) -> Vec<Stance> {
    let aimed_at = match moment.event {
        Some(&Event::Attacked { target, .. }) => Some(target),
        _ => selection.focus(),
    };
    let forecasts = match selection.subject() {
        Some(Subject::Play(play @ (Command::Act(..) | Command::Operate(_))))
            if !situation.is_animating =>
        {
            let play = selection.as_rolled(situation, play);
            selection.vantage(situation).view.preview().forecast(play)
        }
        _ => Vec::new(),
    };
    let villains = || situation.monsters.iter().filter(|monster| monster.kind.is_villain());
    let stance = |figure: Figure| {
        let square = situation.drawn_at(figure, moment.walker)?;
        let aimed = selection.readied().and_then(|means| means.aimed_at(figure));
        let aimed = aimed.filter(|command| situation.allows(*command));
        let is_near = selection.command_in_place(situation, figure).is_some();
        let struck = chance_to_hit(&forecasts, figure);
        let overhangs = |villain: Square| villain.distance(square) == 1 && square.y <= villain.y;
        Some(Stance {
            figure,
            square,
            motion: motion(situation, figure, square, moment),
            is_active: figure == Figure::Hero(situation.view.active()),
            is_target: is_near || aimed.is_some(),
            is_far: !is_near && aimed.is_some(),
            is_aimed_at: aimed_at == Some(figure),
            is_caught: aimed_at != Some(figure) && is_harmed(&forecasts, figure),
            is_overhung: villains().any(|villain| overhangs(villain.square)),
            odds: struck.or_else(|| situation.odds(selection.as_rolled(situation, aimed?))),
        })
    };
    situation.figures().filter_map(stance).collect()
}

fn is_harmed(forecasts: &[Forecast], figure: Figure) -> bool {
    forecasts.iter().filter(|it| it.target == figure).any(|it| match it.result {
        Prospect::Hit(_) | Prospect::Damage(_) => true,
        Prospect::Gain(condition) => condition.is_harmful(),
        _ => false,
    })
}

fn motion(situation: &Situation, figure: Figure, square: Square, moment: Moment) -> Motion {
    let is_slain = match figure {
        Figure::Monster(serial) => situation.monster(serial).is_some_and(|it| it.health <= 0),
        Figure::Hero(_) => false,
    };
    match moment.event {
        Some(&(Event::Damaged { figure: it, .. } | Event::Enraged { figure: it }))
            if it == figure =>
        {
            Motion::Struck
        }
        _ if is_slain => Motion::Gone,
        Some(&Event::Moved { figure: it, .. }) if it == figure => Motion::Walking,
        Some(Event::Marched { .. } | Event::Entered { .. }) => Motion::Marching,
        Some(&Event::Collided { figure: it, towards, .. }) if it == figure => {
            lunge(square, towards)
        }
        Some(&Event::Shoved { hero, figure: target }) if Figure::Hero(hero) == figure => {
            lunge(square, situation.view.square_of(target).unwrap_or(square))
        }
        Some(&Event::Spawned { figure: it }) if it == figure => Motion::Arriving,
        Some(&Event::Attacked { attacker, target, .. })
            if attacker == figure && moment.has_die_landed =>
        {
            lunge(square, situation.view.square_of(target).unwrap_or(square))
        }
        _ => Motion::Still,
    }
}

fn lunge(from: Square, to: Square) -> Motion {
    Motion::Lunging { east: to.x.cmp(&from.x) as i8, south: to.y.cmp(&from.y) as i8 }
}
