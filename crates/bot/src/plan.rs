//! What a hero means to do with the rest of a turn.

use crate::deeds::Deed;
use emberdeep_rules::{Command, Square, View};

/// Its parts in order. How the turn ends after them depends on the dice.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Plan {
    /// A monster to shove before all else.
    pub shove: Option<u16>,
    pub walk: Option<Square>,
    pub deed: Option<Deed>,
    /// A monster to shove after the walk, in a plan with no deed.
    pub late_shove: Option<u16>,
}

impl Plan {
    pub fn first(&self) -> Command {
        let commands = [
            self.shove.map(Command::Shove),
            self.walk.map(Command::Move),
            self.deed.map(|deed| deed.command),
        ];
        commands.into_iter().flatten().next().unwrap_or(Command::EndTurn)
    }
}

/// The likeliest outcome. Only a trap makes a shove uncertain.
pub fn after_shove(view: &View, serial: u16) -> Option<View> {
    view.preview()
        .outcomes(Command::Shove(serial))
        .into_iter()
        .max_by_key(|it| it.chance)
        .map(|it| it.view)
}
