//! What playback has put before the player so far.

use emberdeep_rules::{EncounterId, Event, Figure, Game, Modifier, MonsterId, Square, View};
use leptos::prelude::*;

use super::beat::{Beat, Phase};

const LOG_LINES: usize = 80;

/// A d20 roll, as the CombatResultDisplay shows it.
#[derive(Clone, PartialEq)]
pub struct Roll {
    pub roller: Figure,
    /// `None` for an attribute check.
    pub target: Option<Figure>,
    pub title: String,
    pub die: u8,
    pub bonus: i32,
    pub modifiers: Vec<Modifier>,
    pub needed: i32,
    pub success: bool,
    pub landed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MarkKind {
    Harm,
    Heal,
    Gold,
    Note,
    Fallen(MonsterId),
}

/// A number or a word that floats over a square.
#[derive(Clone, PartialEq)]
pub struct Mark {
    pub id: u32,
    pub square: Square,
    pub kind: MarkKind,
    pub text: String,
}

/// An encounter, and the log's lines on what came of it.
#[derive(Clone, PartialEq)]
pub struct Omen {
    pub encounter: EncounterId,
    pub outcome: Vec<String>,
    is_resolved: bool,
}

#[derive(Clone, Copy)]
pub struct Stage {
    /// The view as it stood at the event being shown.
    pub view: RwSignal<Option<View>>,
    pub event: RwSignal<Option<Event>>,
    /// Where a walking figure has got to; the view already has it at the end of its path.
    pub walker: RwSignal<Option<(Figure, Square)>>,
    pub roll: RwSignal<Option<Roll>>,
    pub marks: RwSignal<Vec<Mark>>,
    /// The encounter last drawn, left up to be read at leisure.
    pub omen: RwSignal<Option<Omen>>,
    pub log: RwSignal<Vec<(u32, String)>>,
    serial: StoredValue<u32>,
}

impl Stage {
    pub(super) fn new() -> Self {
        Self {
            view: RwSignal::new(None),
            event: RwSignal::new(None),
            walker: RwSignal::new(None),
            roll: RwSignal::new(None),
            marks: RwSignal::new(Vec::new()),
            omen: RwSignal::new(None),
            log: RwSignal::new(Vec::new()),
            serial: StoredValue::new(0),
        }
    }

    /// Puts away the roll and the card that the last command left on show.
    pub fn clear(self) {
        self.roll.set(None);
        self.omen.set(None);
    }

    pub(super) fn reset(self, game: Option<&Game>) {
        self.clear();
        self.settle(game.map(|game| game.view().clone()));
        let lines = game.iter().flat_map(|game| game.log());
        self.log.set(lines.map(|line| (self.next_id(), line.to_string())).collect());
    }

    pub(super) fn settle(self, view: Option<View>) {
        self.view.set(view);
        self.event.set(None);
        self.walker.set(None);
        self.marks.set(Vec::new());
    }

    pub(super) fn show(self, Beat { frame, phase }: Beat) {
        let (event, view) = (frame.event, frame.view);
        self.walker.set(match (&event, phase) {
            (Event::Moved { figure, .. }, Phase::Step(square)) => Some((*figure, square)),
            _ => None,
        });
        let roll = roll_of(&event, &view, phase == Phase::Done);
        if phase == Phase::Tumble || opens_scene(&event) {
            self.marks.set(Vec::new());
            self.roll.set(None);
        }
        if roll.is_some() {
            self.roll.set(roll);
        }
        if phase == Phase::Done {
            self.record(&event, &view);
        }
        self.view.set(Some(view));
        self.event.set(Some(event));
    }

    fn record(self, event: &Event, view: &View) {
        if let Some(line) = view.narrate(event) {
            self.follow_omen(event, &line);
            let mut log = self.log.write();
            log.push((self.next_id(), line));
            if log.len() > LOG_LINES {
                log.remove(0);
            }
        }
        if let Some((figure, kind, text)) = caption(event, view) {
            let mut marks = self.marks.write();
            let fallen = marks.iter().rfind(|mark| matches!(mark.kind, MarkKind::Fallen(_)));
            let fallen = fallen.filter(|_| matches!(event, Event::XpGained { .. }));
            if let Some(square) = fallen.map(|mark| mark.square).or_else(|| view.square_of(figure))
            {
                marks.retain(|mark| {
                    mark.square != square || matches!(mark.kind, MarkKind::Fallen(_))
                });
                marks.push(Mark { id: self.next_id(), square, kind, text });
            }
        }
    }

    fn follow_omen(self, event: &Event, line: &str) {
        let mut omen = self.omen.write();
        match (event, omen.as_mut().filter(|omen| !omen.is_resolved)) {
            (&Event::EncounterDrawn { encounter }, _) => {
                *omen = Some(Omen { encounter, outcome: Vec::new(), is_resolved: false });
            }
            (
                Event::TurnStarted { .. }
                | Event::Used { figure: Figure::Monster(_), .. }
                | Event::Moved { figure: Figure::Monster(_), forced: false, .. },
                Some(omen),
            ) => omen.is_resolved = true,
            (_, Some(omen)) => omen.outcome.push(line.into()),
            _ => {}
        }
    }

    fn next_id(self) -> u32 {
        self.serial.update_value(|serial| *serial = serial.wrapping_add(1));
        self.serial.get_value()
    }
}

fn opens_scene(event: &Event) -> bool {
    matches!(
        event,
        Event::Moved { .. }
            | Event::Used { .. }
            | Event::TileLaid { .. }
            | Event::EncounterDrawn { .. }
            | Event::TurnStarted { .. }
    )
}

fn roll_of(event: &Event, view: &View, landed: bool) -> Option<Roll> {
    match *event {
        Event::Attacked { attacker, target, roll, bonus, ref modifiers, ac, hit } => Some(Roll {
            roller: attacker,
            target: Some(target),
            title: format!("{} attacks {}", view.name_of(attacker), view.name_of(target)),
            die: roll,
            bonus,
            modifiers: modifiers.clone(),
            needed: ac,
            success: hit,
            landed,
        }),
        Event::Checked { hero, attribute, roll, bonus, ref modifiers, difficulty, passed } => {
            Some(Roll {
                roller: Figure::Hero(hero),
                target: None,
                title: format!("{}: {} check", hero.name(), attribute.name()),
                die: roll,
                bonus,
                modifiers: modifiers.clone(),
                needed: difficulty,
                success: passed,
                landed,
            })
        }
        _ => None,
    }
}

fn caption(event: &Event, view: &View) -> Option<(Figure, MarkKind, String)> {
    use MarkKind::{Fallen, Gold, Harm, Heal, Note};
    Some(match *event {
        Event::Attacked { target, hit: false, .. } => (target, Note, "Miss".into()),
        Event::Damaged { figure, amount, .. } => (figure, Harm, format!("−{amount}")),
        Event::Healed { figure, amount } => (figure, Heal, format!("+{amount}")),
        Event::Surged { hero, health } => (Figure::Hero(hero), Heal, format!("Surge +{health}")),
        Event::Regenerated { hero, .. } => (Figure::Hero(hero), Heal, "Rested".into()),
        Event::ConditionGained { figure, condition, .. } => (figure, Note, condition.name().into()),
        Event::Left { figure } => (figure, Note, "Gone".into()),
        Event::Darkness { hero } => (Figure::Hero(hero), Note, "Darkness!".into()),
        Event::Enraged { figure } => (figure, Harm, "Enraged!".into()),
        Event::Used { figure, label, .. } => (figure, Note, label.into()),
        Event::XpGained { amount } => (Figure::Hero(view.active()), Gold, format!("+{amount} XP")),
        Event::Defeated { figure: figure @ Figure::Monster(serial) } => {
            let monster = view.monsters().into_iter().find(|monster| monster.serial == serial)?;
            (figure, Fallen(monster.kind), String::new())
        }
        Event::Defeated { figure } => (figure, Harm, "Down!".into()),
        _ => return None,
    })
}
