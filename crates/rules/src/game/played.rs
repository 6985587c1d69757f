//! The commands that a game has taken.

use crate::Command;
use crate::limits::{MAX_COMMANDS, RELEASED_MAX_COMMANDS};

/// The commands given in a game, less those undone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayedCommands {
    /// Counts on past those that are kept.
    pub made: u32,
    /// The first [`MAX_COMMANDS`]. None if an older save's could not be worked out.
    pub kept: Option<Vec<Command>>,
}

impl PlayedCommands {
    pub const NONE_YET: Self = Self { made: 0, kept: Some(Vec::new()) };

    pub fn made(&self) -> usize {
        self.made as usize
    }

    pub fn push(&mut self, command: Command) {
        let made = self.made();
        if let Some(kept) = self.kept.as_mut().filter(|it| it.len() == made && made < MAX_COMMANDS)
        {
            kept.push(command);
        }
        self.made = self.made.saturating_add(1);
    }

    pub fn forget(&mut self, count: usize) {
        self.made = self.made.saturating_sub(count as u32);
        if let Some(kept) = &mut self.kept {
            kept.truncate(self.made as usize);
        }
    }

    pub fn is_sound(&self) -> bool {
        let lengths = [RELEASED_MAX_COMMANDS, MAX_COMMANDS].map(|limit| self.made().min(limit));
        self.kept.iter().all(|kept| lengths.contains(&kept.len()))
    }
}
