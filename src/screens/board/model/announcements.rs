//! What a screen reader is told without asking.

use emberdeep_rules::Figure;

use super::situation::Situation;

/// Whose turn it is and who acts next, while a turn waits for the player.
pub fn turn_order(situation: &Situation) -> Option<String> {
    if !situation.is_turn() || situation.is_animating {
        return None;
    }
    let view = &situation.view;
    let acting = situation.intents.iter().filter(|(_, intent)| intent.acts_now);
    let mut next: Vec<String> =
        acting.map(|(serial, _)| view.name_of(Figure::Monster(*serial))).collect();
    next.push(view.next_hero().name().into());
    Some(format!("{}’s turn. Next: {}.", view.active().name(), next.join(", then ")))
}

/// Keeps track of what has been said, so that each thing is said once.
pub struct Narrator {
    last_line: Option<u32>,
    last_turn: Option<u16>,
}

impl Narrator {
    /// What is already in the `log` is not news.
    pub fn new(log: &[(u32, String)]) -> Self {
        Self { last_line: log.last().map(|(id, _)| *id), last_turn: None }
    }

    /// The log's new lines, and the order of play if a new turn has begun. It waits for playback to
    /// end, since a dialog that opens then would cut off what was being said.
    pub fn news(&mut self, situation: &Situation, log: &[(u32, String)]) -> Option<String> {
        if situation.is_animating {
            return None;
        }
        // A log without the last line told has been replaced, by another game's or a jump in a replay.
        let told = log.iter().position(|(id, _)| Some(*id) == self.last_line);
        let start = told.map_or(log.len().saturating_sub(1), |told| told + 1);
        let mut news: Vec<String> = log[start..].iter().map(|(_, line)| line.clone()).collect();
        self.last_line = log.last().map(|(id, _)| *id);

        let turn = Some(situation.view.turn());
        if let Some(order) = turn_order(situation).filter(|_| self.last_turn != turn) {
            self.last_turn = turn;
            news.push(order);
        }
        (!news.is_empty()).then(|| news.join(" "))
    }
}
