//! Which tip is up. Each is shown once, when its rule first matters.

use emberdeep_rules::Tip;

use super::situation::Situation;

/// A tip, and the turn in which it came up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownTip {
    pub tip: Tip,
    turn: u16,
}

/// A tip stays for the rest of its turn, or until it stops mattering. None comes or goes during playback.
pub fn tip_to_show(
    situation: &Situation,
    shown: Option<ShownTip>,
    is_known: impl Fn(&str) -> bool,
) -> Option<ShownTip> {
    if situation.lesson.is_some() {
        return None;
    }
    if situation.is_animating || !situation.is_turn() {
        return shown;
    }
    let (tips, turn) = (situation.view.words().tips(), situation.view.turn());
    let fresh = || tips.iter().find(|tip| !is_known(tip.key)).map(|&tip| ShownTip { tip, turn });
    shown.filter(|shown| shown.turn == turn && tips.contains(&shown.tip)).or_else(fresh)
}
