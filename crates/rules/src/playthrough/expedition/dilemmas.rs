//! Camps and stories: their ways, their odds, and what comes of choosing one.

use super::standing::Expedition;
use crate::content::effect::Stat;
use crate::content::expedition::{Ending, Fortune, Story, WayDef};
use crate::dice::Dice;
use crate::playthrough::state::Playthrough;
use crate::route::{Decision, Stage, Stop};
use crate::view::summed;
use crate::{Attribute, Card, HeroId, Icon, Refusal};

/// A camp or a story that waits for a choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Dilemma {
    pub name: &'static str,
    pub icon: Icon,
    pub text: &'static str,
    pub ways: Vec<Way>,
}

/// One thing that the party could do.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub label: &'static str,
    /// What it gives and costs: for certain, or if its check is passed.
    pub result: Vec<String>,
    pub gamble: Option<Gamble>,
    /// The conditions and treasures that its results name.
    pub cards: Vec<Card>,
    /// Why it cannot be chosen.
    pub refusal: Option<Refusal>,
    /// About what it is worth to the party as it stands, on average, in tenths of a point of health.
    pub worth: i32,
}

/// A check, made by whoever in the party is best at it.
#[derive(Clone, Debug, PartialEq)]
pub struct Gamble {
    pub hero: HeroId,
    pub attribute: Attribute,
    pub bonus: i32,
    pub difficulty: i32,
    /// The chance to pass.
    pub percent: i32,
    pub failure: Vec<String>,
}

/// What came of a choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Sequel {
    pub name: &'static str,
    pub icon: Icon,
    /// The check's roll and sum, if there was one.
    pub roll: Option<String>,
    pub passed: bool,
    pub text: &'static str,
    pub result: Vec<String>,
}

impl Stop {
    pub(crate) fn way_count(&self) -> usize {
        self.told().map_or(0, |story| story.ways.len())
    }

    fn roll(&self) -> i32 {
        Dice::new(self.seed).d20().into()
    }

    fn difficulty(&self, printed: u8) -> i32 {
        let harder_by_act = self.edition.expedition.as_ref().map_or(0, |def| def.harder_by_act);
        i32::from(printed) + harder_by_act * self.act as i32
    }

    fn passes(&self, way: &WayDef, bonus: i8) -> bool {
        way.check
            .is_none_or(|(_, printed)| self.roll() + i32::from(bonus) >= self.difficulty(printed))
    }
}

impl WayDef {
    fn ending(&self, passed: bool) -> &Ending {
        if passed { &self.pass } else { &self.fail }
    }
}

fn texts(ending: &Ending, decision: Decision) -> Vec<String> {
    ending.fortunes.iter().map(|fortune| fortune.text(decision.hero, decision.found)).collect()
}

impl Expedition<'_> {
    pub fn dilemma(self) -> Option<Dilemma> {
        self.opening().or_else(|| self.story())
    }

    fn story(self) -> Option<Dilemma> {
        let stop = self.stop().filter(|_| self.run.stage == Stage::Deciding)?;
        let &Story { name, icon, text, ref ways } = stop.told()?;
        let ways = (0..).zip(ways).map(|(place, way)| self.way(&stop, place, way)).collect();
        Some(Dilemma { name, icon, text, ways })
    }

    /// Until the party moves on.
    pub fn sequel(self) -> Option<Sequel> {
        let (Stage::Decided(decision), stop) = (self.run.stage, self.stop()?) else { return None };
        let &Story { name, icon, ref ways, .. } = stop.told()?;
        let way = ways.get(usize::from(decision.way))?;
        let passed = stop.passes(way, decision.bonus);
        let roll = way.check.map(|(attribute, printed)| {
            let (hero, bonus) = (decision.hero.name(), crate::text::signed(decision.bonus));
            format!(
                "{hero}'s {}: rolled {} {bonus} against {}",
                attribute.name(),
                stop.roll(),
                stop.difficulty(printed)
            )
        });
        let ending = way.ending(passed);
        Some(Sequel {
            name,
            icon,
            roll,
            passed,
            text: ending.text,
            result: texts(ending, decision),
        })
    }

    fn way(self, stop: &Stop, place: u8, way: &WayDef) -> Way {
        let attempt = self.attempt(place, way);
        let gamble = way.check.map(|(attribute, printed)| {
            let (bonus, difficulty) = (i32::from(attempt.bonus), stop.difficulty(printed));
            let percent = 5 * (21 + bonus - difficulty).clamp(0, 20);
            Gamble {
                hero: attempt.hero,
                attribute,
                bonus,
                difficulty,
                percent,
                failure: texts(&way.fail, attempt),
            }
        });
        let percent = gamble.as_ref().map_or(100, |gamble| gamble.percent);
        let worth = |ending: &Ending| ending.fortunes.iter().map(|&it| self.worth(it)).sum::<i32>();
        let named = |fortune: &Fortune| match *fortune {
            Fortune::Omen(condition) => Some(Card::Condition(condition)),
            Fortune::Card(card) => Some(Card::Treasure(card)),
            _ => None,
        };
        Way {
            label: way.label,
            result: texts(&way.pass, attempt),
            gamble,
            cards: way.pass.fortunes.iter().chain(&way.fail.fortunes).filter_map(named).collect(),
            refusal: self.refusal(way),
            worth: (percent * worth(&way.pass) + (100 - percent) * worth(&way.fail)) / 100,
        }
    }

    /// Who would try it, and with what bonus.
    fn attempt(self, place: u8, way: &WayDef) -> Decision {
        let bonus = |hero: HeroId| {
            let Some((attribute, _)) = way.check else { return 0 };
            let total =
                |stat| summed(|add| self.playthrough.hero(hero).modifiers(stat, |_| false, add));
            (total(Stat::Check(attribute)) + total(Stat::EveryCheck)) as i8
        };
        let best = self
            .playthrough
            .party
            .iter()
            .copied()
            .rev()
            .max_by_key(|&hero| (bonus(hero), self.health(hero)));
        let hero = if way.check.is_some() { best } else { self.least_taught() }.unwrap_or_default();
        Decision { way: place, hero, bonus: bonus(hero), found: None }
    }

    /// What is lost with no check is a price, and must be there to pay.
    fn refusal(self, way: &WayDef) -> Option<Refusal> {
        way.pass.fortunes.iter().find_map(|fortune| match *fortune {
            Fortune::Gold(gold)
                if self.playthrough.gold().checked_add_signed(gold.into()).is_none() =>
            {
                Some(Refusal::NotEnoughGold)
            }
            Fortune::Surges(surges) if self.run.surges.checked_add_signed(surges).is_none() => {
                Some(Refusal::NoSurge)
            }
            _ => None,
        })
    }

    pub(super) fn worth(self, fortune: Fortune) -> i32 {
        let (playthrough, party) = (self.playthrough, self.playthrough.party());
        let heroes = party.len() as i32;
        let mended = |most: i32| -> i32 {
            party
                .iter()
                .map(|&hero| {
                    10 * most.min(playthrough.hero(hero).stats().max_health - self.health(hero))
                })
                .sum()
        };
        let refreshed: i32 = party
            .iter()
            .map(|&hero| 7 * (playthrough.hero(hero).stats().max_mana - self.mana(hero)))
            .sum();
        match fortune {
            Fortune::Gold(gold) => i32::from(gold) / 2,
            Fortune::Surges(surges) => {
                i32::from(surges) * if self.run.surges < 2 { 110 } else { 70 }
            }
            Fortune::Wound(damage) => -10 * i32::from(damage),
            Fortune::WoundAll(damage) => -10 * heroes * i32::from(damage),
            Fortune::HealAll(health) => mended(health.into()),
            Fortune::Rest => mended(i32::MAX) + refreshed,
            Fortune::Refresh => refreshed,
            Fortune::Drain(mana) => -7 * heroes * i32::from(mana),
            Fortune::Points(points) => 20 * i32::from(points),
            Fortune::PointsAll(points) => 20 * heroes * i32::from(points),
            Fortune::Talent => 35,
            Fortune::TalentAll => 35 * heroes,
            Fortune::Relic => 110,
            Fortune::Card(card) => self.edition().price(card) as i32,
            Fortune::Equipment => 55,
            Fortune::Omen(condition) => heroes * if condition.is_harmful() { -12 } else { 12 },
        }
    }
}

impl Playthrough {
    pub(super) fn decide(&mut self, place: u8) -> Result<(), Refusal> {
        let waiting = self.expedition().filter(|it| it.run.stage == Stage::Deciding);
        let (expedition, stop) =
            waiting.and_then(|it| Some((it, it.stop()?))).ok_or(Refusal::NoSuchChoice)?;
        let way = stop.told().and_then(|story| story.ways.get(usize::from(place)));
        let way = way.ok_or(Refusal::NoSuchChoice)?;
        expedition.refusal(way).map_or(Ok(()), Err)?;
        let mut decision = expedition.attempt(place, way);
        for &fortune in &way.ending(stop.passes(way, decision.bonus)).fortunes {
            decision.found = self.befall(fortune, decision.hero, &stop).or(decision.found);
        }
        if let Some(run) = &mut self.run {
            run.stage = Stage::Decided(decision);
        }
        Ok(())
    }
}
