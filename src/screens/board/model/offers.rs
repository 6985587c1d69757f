//! The buttons beside a preview.

use emberdeep_rules::{Action, Command, Figure, PowerId};

use super::input::Input;
use super::joint;
use super::selection::{Selection, Subject};
use super::situation::Situation;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    /// The one that is lit plays what the preview shows. Any other only changes the preview.
    pub input: Input,
}

impl Offer {
    pub fn new(label: impl Into<String>, input: Input) -> Self {
        Self { label: label.into(), input }
    }
}

/// For a monster, the strike and then the shove. For anything else, its play and then the walk there.
pub fn offers(situation: &Situation, selection: &Selection, subject: Subject) -> Vec<Offer> {
    if let Subject::Figure(Figure::Hero(partner)) = subject {
        let offer = |power: PowerId| Offer::new(power.name(), Input::Arm(Action::Power(power)));
        return joint::ready_with(situation, partner).map(offer).into_iter().collect();
    }
    let plays = match (subject, subject.figure()) {
        (_, Some(figure @ Figure::Monster(serial))) => {
            let strike = match subject {
                Subject::Play(act @ Command::Act(..)) => Some(act),
                _ => Selection::default().command_at(situation, figure),
            };
            let shove = Some(Command::Shove(serial)).filter(|it| situation.allows(*it));
            let closer = || {
                let step = situation.step_toward(situation.monster(serial)?.square)?;
                Some(Command::Move(step.square)).filter(|_| shove.is_none())
            };
            [strike.filter(|it| Some(*it) != shove).or_else(closer), shove]
        }
        (Subject::Play(command @ Command::Operate(square)), _) => {
            [Some(command), Some(Command::Move(square)).filter(|it| situation.offers(*it))]
        }
        (Subject::Play(command), _) => [Some(command), None],
        _ => [None, None],
    };
    let offer = |command| {
        let is_lit = subject == Subject::Play(command);
        let label = match (command, subject) {
            (Command::Move(_), Subject::Figure(_)) => "Move closer".into(),
            (Command::Move(_), _) if !is_lit => "Walk there".into(),
            _ if !is_lit || situation.offers(command) => verb(situation, selection, command).into(),
            _ => format!("Move and {}", verb(situation, selection, command).to_lowercase()),
        };
        let input = if is_lit { Input::Play(command) } else { Input::Pick(Subject::Play(command)) };
        Offer { label, input }
    };
    plays.into_iter().flatten().map(offer).collect()
}

fn verb(situation: &Situation, selection: &Selection, command: Command) -> &'static str {
    match command {
        Command::Act(Action::Attack, _) => "Strike",
        Command::Act(_, Figure::Monster(_)) if selection.armed.is_none() => "Strike",
        Command::Shove(_) => "Shove",
        Command::March(_) => "March",
        Command::Move(_) if situation.is_plain_move(command) => "Go",
        Command::Move(_) => "Go anyway",
        Command::Operate(square) => {
            situation.feature_at(square).and_then(|thing| thing.id.verb()).unwrap_or("Use")
        }
        _ => "Use",
    }
}
