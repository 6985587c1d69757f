//! The explanation of whatever is hovered, picked or hinted, before anything is spent.

use emberdeep_bot::Hint;
use emberdeep_rules::{Action, Card, Command, Figure, Icon, Reach, Square};

use super::input::{Input, Sheet};
use super::selection::{Selection, Subject};
use super::situation::Situation;
use super::{marks, sheets, speech};

use super::hand::SHOVE_ICON;

/// Why the panel is showing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Hovered,
    /// The player chose its subject, so it has buttons.
    Chosen,
    Hinted,
}

/// A button on the panel.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub icon: Icon,
    pub title: String,
    /// The line that matters most: the odds, the obstacle or the intent.
    pub headline: Option<String>,
    /// The whole of it in a line, for a small screen. The rest is then a tap away.
    pub gist: Option<String>,
    pub details: Vec<String>,
    pub offers: Vec<Offer>,
    /// Opens the subject's sheet or card.
    pub more: Option<Offer>,
}

pub fn preview(situation: &Situation, selection: &Selection) -> Option<(Occasion, Explanation)> {
    if situation.is_animating {
        return None;
    }
    if let Some(hint) = &selection.hint {
        return Some((Occasion::Hinted, of_hint(situation, hint)));
    }
    let explanation = match selection.subject()? {
        Subject::Card(card) => of_card(situation, card),
        Subject::Figure(figure) => of_figure(situation, figure)?,
        Subject::Play(command) => of_play(situation, command, selection.armed.is_some())?,
        Subject::Action(action) => of_targets(situation, action),
        Subject::Shove => of_shoves(situation),
    };
    let occasion = if selection.chosen().is_some() { Occasion::Chosen } else { Occasion::Hovered };
    Some((occasion, explanation))
}

/// The square that the panel is about, and so should keep away from.
pub fn square(situation: &Situation, selection: &Selection) -> Option<Square> {
    let hinted = selection.hint.as_ref().map(|hint| Subject::Play(hint.command));
    let square = match hinted.or(selection.subject())? {
        Subject::Play(command) => situation.square_of(command),
        Subject::Figure(figure) => situation.view.square_of(figure),
        Subject::Action(action) => {
            situation.uses_of(action).pop().and_then(|it| situation.square_of(it))
        }
        Subject::Shove => None,
        Subject::Card(_) => selection.cursor,
    };
    square.or(situation.active_square())
}

impl Explanation {
    fn new(icon: Icon, title: impl Into<String>) -> Self {
        let title = title.into();
        let (details, offers) = (Vec::new(), Vec::new());
        Self { icon, title, headline: None, gist: None, details, offers, more: None }
    }
}

impl Offer {
    fn play(label: impl Into<String>, command: Command) -> Self {
        Self { label: label.into(), input: Input::Play(command) }
    }

    /// A move onto a hazard, or out of a monster's reach, is shown with its odds before it is made.
    fn walk(situation: &Situation, label: &str, reach: &Reach) -> Self {
        let (label, command) =
            (speech::with_costs(situation, label, reach), Command::Move(reach.square));
        let is_shown_first = reach.harmful && !situation.offers(Command::Operate(reach.square))
            || !situation.parting_blows.is_empty();
        let input =
            if is_shown_first { Input::Pick(Subject::Play(command)) } else { Input::Play(command) };
        Self { label, input }
    }

    fn shove(situation: &Situation, figure: Figure) -> Option<Self> {
        let Figure::Monster(serial) = figure else { return None };
        let shove = Command::Shove(serial);
        situation
            .offers(shove)
            .then(|| Self { label: "Shove…".into(), input: Input::Pick(Subject::Play(shove)) })
    }

    fn inspect(situation: &Situation, figure: Figure) -> Self {
        let label = format!("Inspect {}", situation.view.name_of(figure));
        Self { label, input: Input::Open(Sheet::Figure(figure)) }
    }
}

fn of_hint(situation: &Situation, &Hint { command, ref reason, .. }: &Hint) -> Explanation {
    let view = &situation.view;
    // A sure thing needs no odds: its reason has said it all.
    let is_gamble = view.forecast(command).iter().any(|forecast| forecast.percent < 100);
    let mut details = if is_gamble { view.explain(command) } else { Vec::new() };
    details.extend(conditions_given(situation, command));
    Explanation {
        headline: Some(reason.clone()),
        gist: is_gamble.then(|| situation.view.gist(command)).flatten(),
        details,
        ..Explanation::new(Icon("crystal-ball"), speech::command(situation, command))
    }
}

/// The card whose rules a command follows.
pub fn card_of(situation: &Situation, command: Command) -> Option<Card> {
    match command {
        Command::Act(action, _) => action.card(),
        Command::Shove(_) | Command::March(_) => None,
        _ => Some(Card::Feature(situation.feature_at(situation.square_of(command)?)?.id)),
    }
}

/// What the conditions that a command may give do.
pub fn conditions_given(situation: &Situation, command: Command) -> Vec<String> {
    let card = card_of(situation, command);
    card.map(|card| speech::conditions_of(situation, card, |_| true)).unwrap_or_default()
}

fn of_card(situation: &Situation, card: Card) -> Explanation {
    let mut details = vec![speech::rules(situation, card)];
    details.extend(speech::conditions_of(situation, card, |_| true));
    Explanation {
        details,
        more: Some(Offer { label: "Details".into(), input: Input::ShowCard(card) }),
        ..Explanation::new(card.icon(), card.name())
    }
}

fn of_action(situation: &Situation, action: Action) -> Explanation {
    match action.card() {
        Some(card) => of_card(situation, card),
        None => Explanation::new(action.icon(), action.name()),
    }
}

fn of_targets(situation: &Situation, action: Action) -> Explanation {
    let offer = |command| {
        let Command::Act(_, target) = command else { return None };
        Some(Offer::play(with_odds(situation, &situation.view.name_of(target), command), command))
    };
    Explanation {
        headline: Some(situation.obstacle(action).unwrap_or("Choose a target").into()),
        offers: situation.uses_of(action).into_iter().filter_map(offer).collect(),
        // The card is all there already, and the targets need the room.
        more: None,
        ..of_action(situation, action)
    }
}

fn of_play(situation: &Situation, command: Command, is_armed: bool) -> Option<Explanation> {
    let card = card_of(situation, command).map(|card| of_card(situation, card));
    let mut explanation = match command {
        Command::Act(action, target) => {
            let is_blow = action == Action::Attack || situation.free_attacks.contains(&command);
            let mut explanation = of_action(situation, action);
            if is_blow && !is_armed {
                // A plain tap needs only its odds, and the monsters need the room.
                explanation.details = conditions_given(situation, command);
            }
            Explanation {
                offers: [Offer::play(if is_blow { "Strike" } else { "Use" }, command)]
                    .into_iter()
                    .chain(Offer::shove(situation, target).filter(|_| is_blow))
                    .collect(),
                more: Some(Offer::inspect(situation, target)),
                ..explanation
            }
        }
        Command::Move(square) => return of_move(situation, square, card),
        Command::March(square) => return Some(of_march(situation, square)),
        Command::Shove(serial) => return of_shove(situation, serial),
        _ => {
            let reach = situation.reach_at(situation.square_of(command)?);
            let walk = reach.map(|reach| Offer::walk(situation, "Walk there", reach));
            Explanation {
                title: speech::command(situation, command),
                offers: [Offer::play("Do it", command)].into_iter().chain(walk).collect(),
                ..card?
            }
        }
    };
    let mut odds = situation.view.explain(command).into_iter();
    explanation.headline = odds.next();
    explanation.gist = situation.view.gist(command);
    explanation.details.splice(..0, odds);
    if let Command::Act(_, Figure::Monster(serial)) = command {
        explanation.details.extend(plan(situation, serial));
    }
    Some(explanation)
}

fn of_move(
    situation: &Situation,
    square: Square,
    card: Option<Explanation>,
) -> Option<Explanation> {
    let command = Command::Move(square);
    let warnings = marks::warnings(situation, Figure::Hero(situation.view.active()), square);
    let name = |&serial: &u16| situation.view.name_of(Figure::Monster(serial));
    let details = card.as_ref().map(|card| card.details.clone()).unwrap_or_default();
    let mut explanation =
        match situation.parting_blows.iter().map(name).collect::<Vec<_>>().as_slice() {
            [] if card.is_none() && !warnings.is_empty() => {
                Explanation::new(Icon("targeted"), "A marked square")
            }
            [] => card?,
            [one] => Explanation::new(Icon("hazard-sign"), format!("{one} strikes as you go")),
            many => Explanation::new(
                Icon("hazard-sign"),
                format!("{} monsters strike as you go", many.len()),
            ),
        };
    explanation.details = details;
    let mut lines = warnings;
    if !situation.is_plain_move(command) {
        let label = speech::with_costs(situation, "Go anyway", situation.reach_at(square)?);
        explanation.offers = vec![Offer::play(label, command)];
        lines.splice(..0, situation.view.explain(command));
        let toll = marks::toll(situation, Figure::Hero(situation.view.active()), square);
        let toll = if toll > 0 { format!(" · marked for {toll}") } else { String::new() };
        explanation.gist = situation.view.gist(command).map(|odds| odds + &toll);
    }
    let mut lines = lines.into_iter();
    explanation.headline = lines.next();
    explanation.details.splice(..0, lines);
    Some(explanation)
}

fn of_march(situation: &Situation, square: Square) -> Explanation {
    let command = Command::March(square);
    let sign = situation.exit_at(square).map(|exit| exit.sign);
    Explanation {
        headline: sign.map(|sign| sign.text().into()),
        details: vec![speech::march_cost(situation, square)],
        offers: vec![Offer::play("March", command)],
        ..Explanation::new(
            sign.map_or(Icon("boot-prints"), |sign| sign.icon()),
            speech::command(situation, command),
        )
    }
}

fn of_shove(situation: &Situation, serial: u16) -> Option<Explanation> {
    let command = Command::Shove(serial);
    let outcome = marks::push_outcome(situation, serial)?;
    Some(Explanation {
        gist: situation.view.gist(command),
        headline: Some(outcome),
        details: situation.view.explain(command),
        offers: vec![Offer::play("Shove", command)],
        more: Some(Offer::inspect(situation, Figure::Monster(serial))),
        ..Explanation::new(SHOVE_ICON, speech::command(situation, command))
    })
}

fn of_shoves(situation: &Situation) -> Explanation {
    let offer = |command| {
        let Command::Shove(serial) = command else { return None };
        let name = situation.view.name_of(Figure::Monster(serial));
        Some(Offer::play(format!("{name} · {}", marks::push_outcome(situation, serial)?), command))
    };
    Explanation {
        headline: Some(situation.why_no_shove().unwrap_or("Choose a target").into()),
        details: vec!["Once a turn, for no action: push an adjacent monster one square.".into()],
        offers: situation.shoves().into_iter().filter_map(offer).collect(),
        ..Explanation::new(SHOVE_ICON, "Shove")
    }
}

fn of_figure(situation: &Situation, figure: Figure) -> Option<Explanation> {
    let (icon, conditions) = match figure {
        Figure::Hero(id) => (id.icon(), &situation.hero(id)?.conditions),
        Figure::Monster(serial) => {
            situation.monster(serial).map(|it| (it.kind.icon(), &it.conditions))?
        }
    };
    let conditions = conditions.iter().map(|id| speech::condition(situation, *id));
    let mut explanation = Explanation {
        details: sheets::figures(situation, figure).into_iter().chain(conditions).collect(),
        more: Some(Offer::inspect(situation, figure)),
        ..Explanation::new(icon, situation.view.name_of(figure))
    };
    explanation.details.extend(marks::warnings(
        situation,
        figure,
        situation.view.square_of(figure)?,
    ));
    if let Figure::Monster(serial) = figure {
        let monster = situation.monster(serial)?;
        let attack = Selection::default().command_at(situation, figure);
        let strike = attack.map(|it| Offer::play(with_odds(situation, "Strike", it), it));
        let approach =
            || Some(Offer::walk(situation, "Move closer", situation.step_toward(monster.square)?));
        explanation.offers.extend(strike.or_else(approach));
        explanation.offers.extend(Offer::shove(situation, figure));
        explanation.headline = plan(situation, serial);
        explanation.gist = situation.intent(serial).map(|intent| intent.text.to_string());
        let named = situation.intent(serial).into_iter().flat_map(|intent| &intent.conditions);
        explanation.details.extend(named.map(|&id| speech::condition(situation, id)));
    }
    Some(explanation)
}

fn plan(situation: &Situation, serial: u16) -> Option<String> {
    situation.intent(serial).map(|intent| format!("Its plan: {}", intent.text))
}

fn with_odds(situation: &Situation, label: &str, command: Command) -> String {
    situation.odds(command).map_or_else(|| label.into(), |odds| format!("{label} · {odds}%"))
}
