//! Plays the heroes who have been handed to the bot, in a game on one device.

use leptos::prelude::*;

use super::controller::Controller;

/// How long a companion's aim is on show before it acts.
const AIM_MILLIS: u32 = 650;

impl Controller {
    /// Whether the game is waiting for a companion.
    pub fn awaits_companion(self) -> bool {
        let is_asked = self.playthrough().read().as_ref().is_some_and(|playthrough| {
            let companions = playthrough.companions();
            let asked = || playthrough.game()?.prompt().hero();
            !companions.is_empty() && asked().is_some_and(|hero| companions.contains(&hero))
        });
        let leads = || self.company.table.read().as_ref().is_none_or(|it| it.leads_companions());
        is_asked && leads() && !self.is_watching()
    }

    /// Call once, from the root component.
    pub fn lead_companions(self) {
        // Counts the changes, so that a move chosen before one is dropped.
        let changes = StoredValue::new(0_u32);
        Effect::new(move || {
            changes.update_value(|count| *count = count.wrapping_add(1));
            if self.awaits_companion() && !self.busy() {
                let chosen_at = changes.get_value();
                untrack(|| self.take_companions_turn(move || changes.get_value() == chosen_at));
            }
        });
    }

    fn take_companions_turn(self, is_current: impl Fn() -> bool + Send + 'static) {
        self.lead(move |command| {
            if !is_current() {
                return;
            }
            self.company.aim.set(command);
            self.after(AIM_MILLIS, move || {
                if is_current() {
                    self.company.aim.set(None);
                    self.play_all(command);
                }
            });
        });
    }
}

#[cfg(test)]
mod tests {
    use emberdeep_rules::{Command, StudyCommand};

    use super::super::testing::{Rig, fight, hero, staged};

    #[test]
    fn a_companion_shows_its_aim_and_then_acts() {
        let rig = Rig::still(fight(15));
        let controller = rig.controller;
        controller.order(StudyCommand::SetCompanions(vec![hero("quinn")])).unwrap();
        assert!(controller.awaits_companion() && !controller.takes_commands());

        controller.take_companions_turn(|| true);
        let mut expected = rig.heard().saves[0].clone();
        expected.apply(leptos::prelude::Get::get(&controller.company.aim).unwrap()).unwrap();
        rig.tick();
        assert_eq!(rig.heard().saves.last(), Some(&expected));
    }

    #[test]
    fn undo_stops_at_a_companions_move() {
        let rig = Rig::still(staged(&["quinn", "vistra"], |_| {}));
        let controller = rig.controller;
        controller.play(controller.with_game(|game| game.options()[0]).unwrap());
        assert!(controller.may(Command::Undo));

        controller.order(StudyCommand::SetCompanions(vec![hero("quinn")])).unwrap();
        assert!(!controller.may(Command::Undo));
    }
}
