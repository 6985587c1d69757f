//! How an adventure goes, apart from who wins: what interrupts it, and how its fights feel.

use emberdeep_rules::{Card, Event, Figure, Game, Prompt};
use serde::Serialize;
use std::{iter::Sum, ops::AddAssign};

/// A fight with so many monsters has more problems than a hero can answer.
const CROWD: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Ratio {
    pub count: u32,
    pub of: u32,
}

impl Ratio {
    pub fn value(self) -> Option<f64> {
        (self.of > 0).then(|| f64::from(self.count) / f64::from(self.of))
    }

    fn add(&mut self, counts: bool, amount: u32) {
        self.count += u32::from(counts) * amount;
        self.of += amount;
    }
}

impl AddAssign for Ratio {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.of += other.of;
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Pace {
    /// Other than turns, treasure and levels. This and the next two are out of the games played.
    pub prompts: Ratio,
    pub encounters: Ratio,
    pub turns: Ratio,
    /// Of the turns that begin with a monster on the board.
    pub crowded_turns: Ratio,
    /// Of the tiles laid, those whose monsters attack before a hero can act.
    pub ambushes: Ratio,
    /// Of the damage to heroes while a villain is on the board, that dealt by an encounter card.
    pub deck_harm: Ratio,
    pub hero_hits: Ratio,
    pub monster_hits: Ratio,
    /// Of the cards drawn, those that change a pack or combine.
    pub kept: Ratio,
}

/// Takes one game's pace.
pub struct Stopwatch {
    pub pace: Pace,
    /// The monsters that came with the newest tile, until a hero can act.
    newcomers: Option<Vec<Figure>>,
    has_villain: bool,
}

impl Stopwatch {
    pub fn new() -> Self {
        let one_game = Ratio { count: 0, of: 1 };
        let pace =
            Pace { prompts: one_game, encounters: one_game, turns: one_game, ..Pace::default() };
        Self { pace, newcomers: None, has_villain: false }
    }

    /// Before the prompt is answered.
    pub fn note_prompt(&mut self, game: &Game) {
        let (pace, monsters) = (&mut self.pace, game.view().sheets().monsters());
        match game.prompt() {
            Prompt::Turn(_) => {
                self.newcomers = None;
                let turn = game.view().turn().into();
                if std::mem::replace(&mut pace.turns.count, turn) < turn && !monsters.is_empty() {
                    pace.crowded_turns.add(monsters.len() >= CROWD, 1);
                }
            }
            Prompt::Treasure { .. } | Prompt::Hoard { .. } | Prompt::LevelUp { .. } => {}
            _ => pace.prompts.count += 1,
        }
        self.has_villain = monsters.iter().any(|monster| monster.kind.is_villain());
    }

    pub fn note(&mut self, events: &[Event]) {
        for event in events {
            self.pace.note(event, self.has_villain, &mut self.newcomers);
        }
    }
}

impl Pace {
    fn note(&mut self, event: &Event, has_villain: bool, newcomers: &mut Option<Vec<Figure>>) {
        match *event {
            Event::EncounterDrawn { .. } => self.encounters.count += 1,
            Event::TreasureDrawn { .. } => self.kept.of += 1,
            Event::TreasureGiven { .. } | Event::TreasureCombined { .. } => self.kept.count += 1,
            Event::TileLaid { .. } => {
                self.ambushes.of += 1;
                *newcomers = Some(Vec::new());
            }
            Event::Spawned { figure } => {
                if let Some(newcomers) = newcomers {
                    newcomers.push(figure);
                }
            }
            Event::Attacked { attacker: Figure::Hero(_), hit, .. } => self.hero_hits.add(hit, 1),
            Event::Attacked { attacker, hit, .. } => {
                self.monster_hits.add(hit, 1);
                let ambush = newcomers.take_if(|newcomers| newcomers.contains(&attacker));
                self.ambushes.count += u32::from(ambush.is_some());
            }
            Event::Damaged { figure: Figure::Hero(_), amount, cause } if has_villain => {
                self.deck_harm.add(matches!(cause, Card::Encounter(_)), amount.unsigned_abs());
            }
            _ => {}
        }
    }

    fn ratios(&mut self) -> [&mut Ratio; 9] {
        let Self {
            prompts,
            encounters,
            turns,
            crowded_turns,
            ambushes,
            deck_harm,
            hero_hits,
            monster_hits,
            kept,
        } = self;
        [
            prompts,
            encounters,
            turns,
            crowded_turns,
            ambushes,
            deck_harm,
            hero_hits,
            monster_hits,
            kept,
        ]
    }
}

impl<'a> Sum<&'a Self> for Pace {
    fn sum<I: Iterator<Item = &'a Self>>(paces: I) -> Self {
        let mut total = Self::default();
        for mut pace in paces.cloned() {
            for (total, part) in total.ratios().into_iter().zip(pace.ratios()) {
                *total += *part;
            }
        }
        total
    }
}
