//! The two meters at the top of the board: Dread, and a villain's health.

use emberdeep_rules::Icon;

use super::sheets::Fact;
use super::situation::Situation;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pip {
    Full,
    /// It fills if the turn ends here.
    Coming,
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dread {
    level: u8,
    coming: u8,
    limit: u8,
}

impl Dread {
    pub const ICON: Icon = Icon("terror");

    /// `None` in an edition without it.
    pub fn of(situation: &Situation) -> Option<Self> {
        let (level, limit) = situation.view.dread()?;
        let coming = if situation.is_turn() { situation.view.dread_to_come() } else { 0 };
        Some(Self { level, coming, limit })
    }

    /// Whether ending the turn here draws an encounter.
    pub fn is_imminent(self) -> bool {
        self.coming > 0 && self.level + self.coming >= self.limit
    }

    pub fn pips(self) -> impl Iterator<Item = Pip> {
        (0..self.limit).map(move |place| match place {
            _ if place < self.level => Pip::Full,
            _ if place < self.level + self.coming => Pip::Coming,
            _ => Pip::Empty,
        })
    }
}

/// Dread's row in the quest sheet.
pub fn dread_fact(situation: &Situation) -> Option<Fact> {
    let title = format!("Dread {}", situation.view.words().dread_reading()?);
    Some(Fact { icon: Dread::ICON, title, text: situation.view.edition().dread_rules().join(" ") })
}

/// How tight the ambience is, from 0 at peace to 1 before an enraged villain.
pub fn tension(situation: &Situation) -> f32 {
    match Villain::of(situation) {
        _ if situation.monsters.is_empty() || situation.view.outcome().is_some() => 0.0,
        Some(villain) if villain.is_enraged => 1.0,
        Some(_) => 0.75,
        None => 0.5,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Villain {
    pub name: &'static str,
    pub health: i32,
    pub max_health: i32,
    pub is_enraged: bool,
}

impl Villain {
    pub fn of(situation: &Situation) -> Option<Self> {
        let villain = situation.monsters.iter().find(|monster| monster.kind.is_villain())?;
        Some(Self {
            name: villain.kind.name(),
            health: villain.health.max(0),
            max_health: villain.max_health,
            is_enraged: villain.enraged,
        })
    }

    pub fn percent(self) -> i32 {
        self.health * 100 / self.max_health.max(1)
    }

    pub fn phase(self) -> &'static str {
        match self {
            Self { health: 0, .. } => "Fallen",
            Self { is_enraged: true, .. } => "Enraged",
            _ => "Phase 1 of 2",
        }
    }

    pub fn reading(self) -> String {
        format!("{} of {} health. {}", self.health, self.max_health, self.phase())
    }
}
