//! The second wave of a fight, which everyone can see coming.

use super::table::View;
use crate::content::ids::MonsterId;
use crate::grid::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaveSheet {
    /// Each monster, and the square where it will appear.
    pub arrivals: Vec<(MonsterId, Square)>,
    /// Turns to be played before it comes, after this one. It comes at once if no monster is left.
    pub turns_left: u16,
    /// Dealt to a figure that stands on one of the squares. That monster then never comes.
    pub damage: i32,
}

impl View {
    pub fn wave(&self) -> Option<WaveSheet> {
        let wave = self.wave.as_ref()?;
        Some(WaveSheet {
            arrivals: wave.arrivals.clone(),
            turns_left: wave.due.saturating_sub(self.turn.number),
            damage: self.edition.pressure.blocking_damage.into(),
        })
    }

    /// For a room that the party enters now.
    pub(crate) fn wave_due(&self) -> u16 {
        let turns = u16::from(self.edition.pressure.wave_rounds) * self.heroes.len() as u16;
        self.turn.number.saturating_add(turns)
    }
}
