//! Masteries, joint moves and what knacks show, in words.

use super::effects::Voice;
use super::narrator::Narrator;
use super::nouns::{Noun, indefinite, series};
use super::words::{capitalised, signed};
use crate::command::{Command, Figure};
use crate::content::card::Card;
use crate::content::edition::Edition;
use crate::content::effect::{Aim, rolls_an_attack};
use crate::content::ids::{AdventureId, PowerId};
use crate::content::joint::{Joint, Stance};
use crate::view::{Beyond, ExitSheet};

/// The improvement that mastering a card brings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mastery {
    pub name: &'static str,
    pub text: String,
}

impl Card {
    /// None for a card that cannot be mastered. A hero's is that of their basic attack.
    pub fn mastery(self, edition: Edition) -> Option<Mastery> {
        let row = self.mastery_row(edition)?;
        let voice = Voice::of(edition, Some(self), Noun::you());
        let foe = voice.on(Noun::monster("the target", "the target"));
        let aimed = match self {
            Self::Power(power) => match power.row(edition).aim {
                Aim::User => voice.clone(),
                Aim::Foe(_) => foe.clone(),
                Aim::Ally(_) | Aim::OtherAlly(_) => voice.on(Noun::hero("that hero", "that hero")),
            },
            _ => foe.clone(),
        };
        let mut lines = Vec::new();
        lines.extend((row.range > 0).then(|| format!("{} range", signed(row.range))));
        lines.extend((row.cheaper > 0).then(|| format!("it costs {} mana less", row.cheaper)));
        for (when, voice, effects) in [
            ("on a hit", &foe, row.hit),
            ("on a miss", &foe, row.miss),
            ("afterwards", &aimed, row.then),
        ] {
            lines.extend(
                (!effects.is_empty()).then(|| format!("{when}, {}", voice.effects(effects))),
            );
        }
        let lines: Vec<String> = lines.iter().map(|line| capitalised(line) + ".").collect();
        Some(Mastery { name: row.name, text: lines.join(" ") })
    }

    /// What is said to be mastered: "Sun Lance", or "the basic attack".
    pub fn mastery_title(self) -> &'static str {
        if let Self::Hero(_) = self { "the basic attack" } else { self.name() }
    }
}

impl PowerId {
    /// How the two heroes of a joint move must stand, with no full stop.
    pub fn stance(self, edition: Edition) -> Option<String> {
        let row = self.row(edition);
        let Joint { with, reach, stance, .. } = row.joint?;
        let (one, other) = (row.hero.name(), with.name());
        let near = |range| {
            if range == 1 { "next to".into() } else { format!("within {range} and in sight of") }
        };
        let together = match stance {
            Stance::Flanking => return Some(format!("{one} and {other} flank a monster")),
            Stance::Anywhere => String::new(),
            Stance::Within(1) => "side by side, ".into(),
            Stance::Within(range) => format!("within {range} of each other, "),
        };
        Some(match reach {
            (own, partners) if own == partners => {
                format!("{one} and {other} stand {together}both {} a monster", near(own))
            }
            (own, partners) => format!(
                "{one} stands {} a monster, and {other} {together}{} it",
                near(own),
                near(partners)
            ),
        })
    }
}

impl AdventureId {
    /// "Strength, Agility and Focus".
    pub fn tests_in_words(self, edition: Edition) -> String {
        series(&self.tests(edition).iter().map(|it| it.name().into()).collect::<Vec<_>>())
    }
}

impl Narrator<'_> {
    /// What a natural 20 on this play would master for the active hero.
    pub fn mastered_by_a_natural_20(&self, command: Command) -> Option<Card> {
        let (effects, cast) = self.offers().resolution(command.twice()?)?;
        let is_joint = matches!(cast.card, Card::Power(power) if power.is_joint());
        self.mastery_in_reach(cast).filter(|_| rolls_an_attack(effects) && !is_joint)
    }

    pub(super) fn mastery_note(&self, command: Command) -> Option<String> {
        let card = self.mastered_by_a_natural_20(command)?;
        Some(format!("A natural 20 masters {}", card.mastery_title()))
    }

    /// For the log.
    pub(super) fn mastery_news(&self, hero: Figure, card: Card) -> Option<String> {
        let Mastery { name, text } = card.mastery(self.edition)?;
        Some(format!("{} masters {}: {name}. {text}", self.name_of(hero), card.mastery_title()))
    }

    /// What to expect behind an exit, with whatever the party's knacks show.
    pub fn sign_text(&self, exit: &ExitSheet) -> String {
        let usual = exit.sign.text();
        match self.beyond(exit.side) {
            Some(Beyond::Room(room)) => {
                let mut kinds: Vec<String> = Vec::new();
                for kind in room.row(self.edition).group {
                    kinds.extend(Some(kind.name().to_owned()).filter(|name| !kinds.contains(name)));
                }
                format!("{}, home to {}. {usual}", room.name(), series(&kinds))
            }
            Some(Beyond::Trap(trap)) => {
                format!("The tracks stop short at {}.", indefinite(trap.name()))
            }
            Some(Beyond::Encounter) => match self.next_encounter() {
                Some(card) => format!("The tracks lead to an encounter: {}.", card.name()),
                None => "The tracks lead to an encounter.".into(),
            },
            Some(Beyond::Place(_)) | None => usual.into(),
        }
    }
}

impl Edition {
    /// For the handbook, in paragraphs.
    pub(super) fn gift_rules(self) -> Vec<String> {
        let masteries = (!self.masteries().is_empty()).then(|| {
            "Masteries: a natural 20 by a level-2 hero masters the power or basic attack that rolled it, for good and \
             for no XP. Each card shows its improvement. If that one is mastered already, the 20 masters the first \
             readied power that rolls no attack."
                .into()
        });
        let joint_moves = self.joint_moves().next().map(|first| {
            format!(
                "Joint moves: each pair of heroes has one, for {} XP and the action of either, when the two stand \
                 right for it. Find it in Pack, which turns gold when one can be made, or tap the partner.",
                self.xp_cost(first)
            )
        });
        [masteries, joint_moves].into_iter().flatten().collect()
    }

    pub(super) fn knack_rules(self) -> Option<String> {
        self.knacks().next().map(|_| {
            "Knacks: each attribute gives one at 12 and another at 14, which is something to do or to know in the \
             dungeon. None changes an attack roll, damage, AC or a power. A briefing names the three attributes that \
             its adventure tests most."
                .into()
        })
    }
}
