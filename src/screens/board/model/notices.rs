//! The words on what playback lays over the dungeon.

use emberdeep_rules::{Card, ConditionId, Figure, HeroId, HeroSheet, Stats};

use super::situation::Situation;
use super::speech::{self, signed};
use crate::play::{DrawnEncounter, Roll};

/// A longer outcome is left to the log.
const OUTCOME_LINES: usize = 4;

/// The text under a drawn card. Once playback has moved on, what it did matters more than what it
/// says, unless it stays in play.
pub fn encounter_text(situation: &Situation, drawn: &DrawnEncounter) -> String {
    let card = Card::Encounter(drawn.card);
    let is_over = !situation.is_animating && situation.view.environment() != Some(drawn.card);
    let is_told = is_over && (1..=OUTCOME_LINES).contains(&drawn.outcome.len());
    let mut lines =
        if is_told { drawn.outcome.clone() } else { vec![speech::rules(situation, card)] };
    let is_held =
        |id: &ConditionId| situation.heroes.iter().any(|hero| hero.conditions.contains(id));
    lines.extend(speech::conditions_of(situation, card, |id| !is_told || is_held(id)));
    lines.join(" ")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Luck {
    Rolling,
    Good,
    Bad,
    /// A hero's natural 20.
    Natural,
}

/// How a roll went for the party, whoever made it, and the word for it.
pub fn verdict(roll: &Roll) -> (Luck, &'static str) {
    let by_hero = matches!(roll.roller, Figure::Hero(_));
    let luck = if roll.success == by_hero { Luck::Good } else { Luck::Bad };
    match (roll.target, roll.success) {
        _ if !roll.landed => (Luck::Rolling, "Rolling…"),
        (Some(_), _) if roll.die == 20 => {
            (if by_hero { Luck::Natural } else { luck }, "Natural 20!")
        }
        (Some(_), true) => (luck, "Hit"),
        (Some(_), false) => (luck, "Miss"),
        (None, true) => (luck, "Passed"),
        (None, false) => (luck, "Failed"),
    }
}

/// "15 + 6 = 21 against AC 14"
pub fn sum(&Roll { die, bonus, needed, landed, target, .. }: &Roll) -> String {
    let against = if target.is_some() { "AC" } else { "difficulty" };
    let (sign, size) = (if bonus < 0 { '−' } else { '+' }, bonus.abs());
    if landed {
        format!("{die} {sign} {size} = {} against {against} {needed}", i32::from(die) + bonus)
    } else {
        format!("d20 {sign} {size} against {against} {needed}")
    }
}

/// A figure that a level raises: its name, and its value before and after.
pub type Gain = (&'static str, String, String);

pub fn gains(before: &Stats, after: &Stats) -> [Gain; 4] {
    [
        ("HP", before.max_health.to_string(), after.max_health.to_string()),
        ("AC", before.ac.to_string(), after.ac.to_string()),
        ("Surge", before.surge_value.to_string(), after.surge_value.to_string()),
        ("Attack", signed(before.attack_bonus), signed(after.attack_bonus)),
    ]
}

/// A hero's card as it was a level ago.
pub fn former_face(situation: &Situation, hero: HeroId) -> Option<HeroSheet> {
    let mut face = situation.hero(hero)?.clone();
    face.level = face.level.checked_sub(1)?;
    face.stats = situation.view.card_face(hero, face.level);
    face.health = situation.view.health_on_face(hero, face.level);
    Some(face)
}

/// The headline and the figures that stand in for a card's flip.
pub fn new_level(situation: &Situation, hero: HeroId) -> Option<(String, String)> {
    let (before, level) = (former_face(situation, hero)?, situation.hero(hero)?.level);
    let gains = gains(&before.stats, &situation.view.card_face(hero, level));
    let gains =
        gains.map(|(name, before, after)| format!("{name}\u{a0}{before}\u{a0}→\u{a0}{after}"));
    Some((format!("{} is Level {level}", hero.name()), gains.join(" · ")))
}
