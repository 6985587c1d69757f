//! What a screen reader is told without asking.

use emberdeep_rules::{Event, Figure, MarkSheet};

use super::situation::Situation;

/// Whose turn it is and who acts next, while a turn waits for the player.
pub fn turn_order(situation: &Situation) -> Option<String> {
    Some(format!("{}’s turn. {}", situation.view.active().name(), up_next(situation)?))
}

fn up_next(situation: &Situation) -> Option<String> {
    if !situation.is_turn() || situation.is_animating {
        return None;
    }
    let view = &situation.view;
    let acting = situation.intents.iter().filter(|(_, intent)| intent.acts_now);
    let mut next: Vec<String> =
        acting.map(|(serial, _)| view.words().name_of(Figure::Monster(*serial))).collect();
    next.push(view.next_hero().name().into());
    Some(format!("Next: {}.", next.join(", then ")))
}

/// For a mark that is about to land, or that the active hero has this turn to step out of.
fn warning(situation: &Situation, mark: &MarkSheet) -> Option<String> {
    let view = &situation.view;
    let inside =
        situation.heroes.iter().filter(|it| it.health > 0 && mark.squares.contains(&it.square));
    let inside = inside.filter(|hero| mark.lands_now || hero.id == view.active());
    let blow =
        |figure| format!("{} for {}", view.words().name_of(figure), view.blow_to(mark, figure));
    let blows: Vec<String> = inside.map(|hero| blow(Figure::Hero(hero.id))).collect();
    match blows.as_slice() {
        [] => mark.lands_now.then(|| format!("{}, on no hero.", super::marks::timing(mark))),
        _ => Some(format!("{}, on {}.", super::marks::timing(mark), blows.join(", "))),
    }
}

/// Keeps track of what has been said, so that each thing is said once.
#[derive(Default)]
pub struct Narrator {
    last_line: Option<u32>,
    /// The latest turn whose hero has been named, and the latest whose order of play has been told.
    named: Option<u16>,
    ordered: Option<u16>,
    warnings: Vec<String>,
}

impl Narrator {
    /// What is already in the `log` is not news.
    pub fn new(log: &[(u32, String)]) -> Self {
        Self { last_line: log.last().map(|(id, _)| *id), ..Self::default() }
    }

    /// The log's new lines, the order of play if a new turn has begun, and any new danger from a mark. It waits
    /// for playback to end, since a dialog that opens then would cut off what was being said.
    pub fn news(&mut self, situation: &Situation, log: &[(u32, String)]) -> Option<String> {
        if situation.is_animating {
            return None;
        }
        let (view, mut news) = (&situation.view, self.untold(log));
        let turn = Some(view.turn());
        let opening = view.words().narrate(&Event::TurnStarted { hero: view.active() });
        let opening = news.iter().rposition(|line| Some(line) == opening.as_ref());
        if situation.is_turn() {
            if self.ordered != turn {
                // The turn is named once, beside its order of play.
                if let Some(place) = opening {
                    news.remove(place);
                }
                news.extend(if self.named == turn {
                    up_next(situation)
                } else {
                    turn_order(situation)
                });
                (self.ordered, self.warnings) = (turn, Vec::new());
            }
            let warnings = situation.marks.iter().filter_map(|mark| warning(situation, mark));
            let told = std::mem::replace(&mut self.warnings, warnings.collect());
            news.extend(self.warnings.iter().filter(|it| !told.contains(it)).cloned());
        } else if opening.is_some() {
            self.named = turn;
        }
        (!news.is_empty()).then(|| news.join(" "))
    }

    /// The lines of the log that have yet to be spoken.
    pub fn untold(&mut self, log: &[(u32, String)]) -> Vec<String> {
        // A log without the last line told has been replaced, by another game's or a jump in a replay.
        let told = log.iter().position(|(id, _)| Some(*id) == self.last_line);
        let start = told.map_or(log.len().saturating_sub(1), |told| told + 1);
        self.last_line = log.last().map(|(id, _)| *id);
        log[start..].iter().map(|(_, line)| line.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use emberdeep_rules::Command;
    use leptos::prelude::Get;

    use super::*;
    use crate::play::testing::{Rig, fight};

    /// Nobody moves, so the brute's marks fall on Quinn.
    #[test]
    fn each_turn_is_named_once_and_each_mark_is_told_before_it_lands() {
        let rig = Rig::still(fight(2));
        let log = rig.controller.stage().log;
        let (mut narrator, mut landings) = (Narrator::new(&log.get()), 0);
        for _ in 0..6 {
            let game = rig.controller.with_game(Clone::clone).unwrap();
            let situation = Situation::new(Arc::new(game.view().clone()), Some(&game), None, false);
            let news = narrator.news(&situation, &log.get()).unwrap_or_default();
            assert_eq!(narrator.news(&situation, &log.get()), None);
            if situation.is_turn() {
                let lands = situation.marks.iter().any(|mark| mark.lands_now);
                assert_eq!(news.matches("s turn.").count(), 1, "{news}");
                assert_eq!(news.contains("lands when this turn ends, on "), lands, "{news}");
                landings += usize::from(lands);
            }
            let is_passive = |it: &&Command| situation.is_turn() == (**it == Command::EndTurn);
            let Some(&command) = game.options().iter().find(is_passive) else { break };
            rig.controller.play(command);
        }
        assert!(landings > 0);
    }
}
