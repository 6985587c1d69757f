//! Shows a table's moves one after another, however fast they arrive.

use std::sync::Arc;

use emberdeep_rules::{Frame, Playthrough};
use leptos::prelude::*;

use super::company::{Remote, Step};
use super::controller::Controller;

/// Further behind than this, as after a sleep, the oldest moves are shown at once.
const MOST_BEHIND: usize = 24;
/// How long a result stays up once another player has left it.
const RESULT_MILLIS: u32 = 6000;

impl Controller {
    /// From now on the open game is this table's, or else this device's alone.
    pub fn sit_at(self, table: Option<Arc<dyn Remote>>) {
        self.company.table.set(table);
        self.hold_moves(false);
    }

    /// Takes the table's game after a move, and shows the move in its turn.
    pub fn follow(self, playthrough: Playthrough, frames: Vec<Frame>) {
        if untrack(|| self.is_watching()) {
            return;
        }
        let backlog = self.company.backlog;
        backlog.write().push_back(Step { playthrough, frames });
        while backlog.read_untracked().len() > MOST_BEHIND {
            self.show_next();
        }
        untrack(|| self.keep_up());
    }

    /// Shows the table's game with nothing to watch, as when a move has been taken back.
    pub fn jump_to(self, playthrough: Playthrough) {
        self.company.forget_moves();
        if playthrough.game().is_none_or(|game| game.view().outcome().is_some()) {
            *self.company.scene.write() += 1;
        }
        self.follow(playthrough, Vec::new());
        self.catch_up();
    }

    /// Moves wait while nobody is looking, to be played out on the player's return.
    pub fn hold_moves(self, are_held: bool) {
        if self.company.are_moves_held.get_untracked() != are_held {
            self.company.are_moves_held.set(are_held);
        }
    }

    /// Call once, from the root component.
    pub fn follow_tables(self) {
        Effect::new(move || {
            if self.is_ready_for_more() {
                untrack(|| self.keep_up());
            }
        });
    }

    fn is_ready_for_more(self) -> bool {
        !self.is_playing_back() && !self.is_watching() && !self.company.are_moves_held.get()
    }

    fn keep_up(self) {
        while self.is_ready_for_more() {
            let backlog = self.company.backlog.read();
            if backlog.is_empty() {
                return;
            }
            let has_fight = backlog.iter().any(|step| step.playthrough.game().is_some());
            drop(backlog);
            if !has_fight && self.outcome().is_some() {
                return self.after(RESULT_MILLIS, move || {
                    if untrack(|| self.outcome()).is_some() {
                        self.catch_up();
                    }
                });
            }
            self.show_next();
        }
    }
}

#[cfg(test)]
mod tests {
    use emberdeep_rules::{Command, StudyCommand};

    use super::super::testing::{ATTACK, Rig, fight};
    use super::*;

    #[test]
    fn moves_that_come_together_are_each_played_out() {
        let (rig, mut table) = (Rig::animated(fight(15)), fight(15));
        let mut games = Vec::new();
        for command in [ATTACK, Command::Retreat] {
            let frames = table.apply(command).unwrap();
            rig.controller.follow(table.clone(), frames);
            games.push(table.clone());
        }
        for game in games {
            assert!(rig.controller.busy());
            assert_eq!(rig.controller.playthrough().get(), Some(game));
            while rig.tick() {}
            rig.controller.keep_up();
        }
        assert!(!rig.controller.busy() && rig.heard().saves.is_empty());
    }

    #[test]
    fn a_result_stays_up_for_a_while_after_another_player_has_left_it() {
        let mut table = fight(15);
        table.apply(Command::Retreat).unwrap();
        let rig = Rig::animated(table.clone());
        table.apply(StudyCommand::Conclude).unwrap();
        rig.controller.follow(table.clone(), Vec::new());
        assert!(rig.controller.outcome().is_some());

        rig.tick();
        assert_eq!(rig.controller.playthrough().get(), Some(table));
    }
}
