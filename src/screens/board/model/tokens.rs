//! The figures on the board.

use emberdeep_rules::{
    Command, ConditionId, Event, FeatureId, FeatureLook, Figure, HeroId, MonsterId, Square,
};

use super::marks;
use super::selection::{Selection, Subject};
use super::situation::Situation;

#[derive(Clone, Copy, PartialEq)]
pub enum Rank {
    Hero,
    Veteran,
    Monster,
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
    /// The hero after whose turn a monster acts.
    pub owner: Option<HeroId>,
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
                owner: None,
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
                owner: monster.owner,
                toll: marks::toll(situation, figure, monster.square),
                rank: match monster.kind.is_villain() {
                    _ if monster.enraged => Rank::Enraged,
                    true => Rank::Villain,
                    false => Rank::Monster,
                },
            }
        }
    })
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
    /// A press would act on it.
    pub is_target: bool,
    /// The preview or the roll on show concerns it.
    pub is_aimed_at: bool,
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
    let aimed_at = match (moment.event, selection.subject()) {
        (Some(&Event::Attacked { target, .. }), _)
        | (_, Some(Subject::Play(Command::Act(_, target)))) => Some(target),
        (_, Some(Subject::Play(Command::Shove(serial)))) => Some(Figure::Monster(serial)),
        _ => None,
    };
    let stance = |figure: Figure| {
        let square = situation.drawn_at(figure, moment.walker)?;
        let command = selection.command_at(situation, figure);
        Some(Stance {
            figure,
            square,
            motion: motion(situation, figure, square, moment),
            is_active: figure == Figure::Hero(situation.view.active()),
            is_target: command.is_some(),
            is_aimed_at: aimed_at == Some(figure),
            odds: command.and_then(|command| situation.odds(command)),
        })
    };
    let heroes = situation.heroes.iter().map(|hero| Figure::Hero(hero.id));
    let monsters = situation.monsters.iter().map(|monster| Figure::Monster(monster.serial));
    heroes.chain(monsters).filter_map(stance).collect()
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
