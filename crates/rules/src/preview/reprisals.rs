//! What the heroes' talents and relics would do by themselves, once the turn is out of the player's hands.

use super::previewer::Previewer;
use crate::command::Figure;
use crate::content::card::Card;
use crate::content::effect::{Effect, Effects, Passive, Trigger};
use crate::content::ids::HeroId;
use crate::content::worth::of_deed;
use crate::grid::Square;
use crate::view::{Cast, MarkSheet, Threat};

/// Something about to happen, which a talent or a relic may answer.
#[derive(Clone, Copy)]
enum Occasion<'a> {
    TurnEnd,
    /// Of the monster with this serial, like the next.
    PartingBlow(u16),
    Threat(u16, Threat),
    Mark(&'a MarkSheet),
}

impl Previewer<'_> {
    /// About how much talents and relics would gain the party if the turn ended here, in tenths of a hit point.
    pub fn reprisal_at_turn_end(&self) -> i32 {
        self.reprisal(Occasion::TurnEnd)
    }

    /// Likewise, if the active hero drew this monster's parting blow.
    pub fn reprisal_for_parting_blow(&self, serial: u16) -> i32 {
        self.reprisal(Occasion::PartingBlow(serial))
    }

    /// Likewise, if this monster carried out its threat.
    pub fn reprisal_for_threat(&self, serial: u16, threat: Threat) -> i32 {
        self.reprisal(Occasion::Threat(serial, threat))
    }

    /// Likewise, if the mark landed.
    pub fn reprisal_for_mark(&self, mark: &MarkSheet) -> i32 {
        self.reprisal(Occasion::Mark(mark))
    }

    fn reprisal(&self, occasion: Occasion) -> i32 {
        let mut worth = 0;
        for hero in self.heroes.iter().filter(|hero| hero.body.health > 0) {
            let (user, record) = (Figure::Hero(hero.record.id), &hero.record);
            let talents = record.talents.iter().copied().map(Card::Power);
            for card in talents.chain(record.pack.iter().copied().map(Card::Treasure)) {
                for passive in card.perks(self.edition) {
                    if let Passive::On(trigger, effects) = *passive
                        && let Some((percent, target, to)) = self.cue(occasion, record.id, trigger)
                    {
                        let cast = Cast::new(card, user, target);
                        worth += percent * self.worth_now(effects, cast, to);
                    }
                }
            }
        }
        worth / 100
    }

    /// The chance that the occasion sets the hero's trigger off, the trigger's target, and where that will stand.
    fn cue(
        &self,
        occasion: Occasion,
        hero: HeroId,
        trigger: Trigger,
    ) -> Option<(i32, Figure, Square)> {
        let (user, is_active) = (Figure::Hero(hero), hero == self.turn.hero);
        let sure =
            |holds: bool, target| Some((100, target, self.square_of(target).filter(|_| holds)?));
        match (occasion, trigger) {
            (Occasion::TurnEnd, Trigger::TurnEnd) => sure(is_active, user),
            (Occasion::PartingBlow(serial), Trigger::Parts) => {
                sure(is_active, Figure::Monster(serial))
            }
            (Occasion::Mark(mark), Trigger::Dodges) => {
                sure(self.is_near_miss(mark, user), Figure::Monster(mark.maker))
            }
            (Occasion::Mark(mark), Trigger::IsCaught) => {
                sure(mark.squares.contains(&self.square_of(user)?), Figure::Monster(mark.maker))
            }
            (Occasion::Threat(serial, threat), _) => {
                let (hits, prey) = (i32::from(threat.percent), threat.target?);
                let percent = match trigger {
                    Trigger::IsHit if prey == user => hits,
                    Trigger::IsMissed if prey == user && hits > 0 => 100 - hits,
                    Trigger::AllyIsHit if self.onlookers(prey).contains(&user) => hits,
                    Trigger::Approached
                        if self
                            .approached_by(self.monster(serial)?, Some(threat.to))
                            .contains(&user) =>
                    {
                        100
                    }
                    _ => return None,
                };
                Some((percent, Figure::Monster(serial), threat.to))
            }
            _ => None,
        }
    }

    /// What the effects would be worth, with their target on this square.
    fn worth_now(&self, effects: Effects, cast: Cast, to: Square) -> i32 {
        let Cast { user, target, .. } = cast;
        let worth = |effect: &'static Effect| {
            let alone = std::slice::from_ref(effect);
            let applies = match *effect {
                Effect::If(test, effects) if self.holds(test, user, target) => {
                    return self.worth_now(effects, cast, to);
                }
                Effect::To(who, effects) => {
                    let targets = self.select(who, cast).into_iter();
                    return targets
                        .map(|target| self.worth_now(effects, cast.on(target), to))
                        .sum();
                }
                Effect::Strike => self.hero_at(user).is_some_and(|hero| {
                    self.in_range(hero.body.square, to, self.basic_range(hero.record.id))
                }),
                _ => self.offers().does_anything(alone, cast),
            };
            if applies { of_deed(self.edition, alone, !target.is_hero()) } else { 0 }
        };
        effects.iter().map(worth).sum()
    }
}
