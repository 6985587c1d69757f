//! The switch that buys an attack a second die.

use emberdeep_rules::{Action, Command, Figure};

use super::selection::{Selection, Subject};
use super::situation::Situation;

#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    pub is_on: bool,
    /// Its price, and whether paying it is a gamble.
    pub caption: String,
    pub is_gamble: bool,
    pub description: String,
    pub obstacle: Option<&'static str>,
}

/// Why it cannot be switched on now.
pub fn obstacle(situation: &Situation) -> Option<&'static str> {
    match situation.view.edition().second_die_cost() {
        None => Some("This game’s rules have no second die"),
        _ if !situation.is_turn() || situation.lesson.is_some() => Some(situation.not_now()),
        Some(cost) if situation.view.xp() < cost => Some("Not enough XP for a second die"),
        _ => None,
    }
}

/// None under rules that have no second die.
pub fn switch(situation: &Situation, selection: &Selection) -> Option<Switch> {
    let (view, obstacle) = (&situation.view, obstacle(situation));
    let cost = view.edition().second_die_cost()?;
    let any_attack = Command::Twice(Action::Attack, Figure::Hero(view.active()));
    let gamble = view.words().gamble(any_attack).filter(|_| view.xp() >= cost);
    let rule = format!("For {cost} XP, roll two dice and keep the better");
    Some(Switch {
        is_on: selection.has_second_die,
        caption: format!("{cost} XP{}", if gamble.is_some() { "\nGamble" } else { "" }),
        is_gamble: gamble.is_some(),
        description: [Some(rule), gamble].into_iter().flatten().collect::<Vec<_>>().join(". "),
        obstacle,
    })
}

/// Whether the preview is of something that could have the second die.
pub fn is_offered(situation: &Situation, selection: &Selection) -> bool {
    let play = match selection.subject() {
        Some(Subject::Play(play)) => Some(play),
        Some(means @ Subject::Action(_)) => means.uses(situation).pop(),
        _ => None,
    };
    play.and_then(|play| situation.with_second_die(play)).is_some()
}
