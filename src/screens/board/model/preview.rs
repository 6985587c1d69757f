//! The explanation of whatever is hovered, picked or hinted, before anything is spent.

use emberdeep_bot::Hint;
use emberdeep_rules::{Action, Card, Command, Figure, Icon, Square};

use super::input::{Input, Sheet};
pub use super::offers::Offer;
use super::offers::offers;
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
    let (subject, there) = (selection.subject()?, selection.vantage(situation));
    let occasion = if selection.chosen().is_some() { Occasion::Chosen } else { Occasion::Hovered };
    let mut explanation = match subject {
        Subject::Thing(square) => {
            of_card(situation, Card::Feature(situation.feature_at(square)?.id))
        }
        Subject::Figure(figure) => {
            let mut explanation = of_figure(situation, figure)?;
            if let Some(why) = selection.readied().and_then(no_target) {
                explanation.details.splice(..0, explanation.headline.replace(why.clone()));
                explanation.gist = Some(why);
            }
            explanation
        }
        Subject::Play(Command::Move(square)) => of_move(situation, square, occasion)?,
        Subject::Play(command) => of_play(there, selection, command)?,
        Subject::Action(action) => of_targets(situation, selection, action),
        Subject::Shove => of_shoves(situation),
    };
    explanation.offers.extend(offers(situation, selection, subject));
    if let Some(post) = selection.post(situation) {
        explanation
            .details
            .insert(0, format!("Moves {} first.", speech::whereabouts(situation, post)));
        warn_of_marks(&mut explanation, situation, post);
    }
    if let Subject::Play(Command::Move(square) | Command::March(square)) | Subject::Thing(square) =
        subject
        && let Some(why) = situation.view.words().why_not_this_turn(square)
    {
        explanation.details.splice(..0, explanation.headline.replace(why.into()));
        if situation.reach_at(square).is_some_and(|reach| reach.uses_action) {
            explanation.title += " · going there uses your action";
        }
    }
    Some((occasion, explanation))
}

/// Adds what would fall on the active hero for staying on a square.
fn warn_of_marks(explanation: &mut Explanation, situation: &Situation, square: Square) {
    let hero = Figure::Hero(situation.view.active());
    explanation.details.extend(marks::warnings(situation, hero, square));
    let toll = marks::toll(situation, hero, square);
    if let Some(gist) = explanation.gist.as_mut().filter(|_| toll > 0) {
        *gist += &format!(" · marked for {toll}");
    }
    if let Some((gist, (_, damage))) =
        explanation.gist.as_mut().zip(marks::arrival(situation, square))
    {
        *gist += &format!(" · blocks the wave for {damage}");
    }
}

impl Explanation {
    fn new(icon: Icon, title: impl Into<String>) -> Self {
        let title = title.into();
        let (details, offers) = (Vec::new(), Vec::new());
        Self { icon, title, headline: None, gist: None, details, offers, more: None }
    }
}

fn inspect(situation: &Situation, figure: Figure) -> Offer {
    let label = format!("Inspect {}", situation.view.words().name_of(figure));
    Offer::new(label, Input::Open(Sheet::Figure(figure)))
}

fn of_hint(situation: &Situation, &Hint { command, ref reason, .. }: &Hint) -> Explanation {
    let view = &situation.view;
    // A sure thing needs no odds: its reason has said it all.
    let is_gamble = view.preview().forecast(command).iter().any(|forecast| forecast.percent < 100);
    let mut details = if is_gamble { view.words().explain(command) } else { Vec::new() };
    details.extend(conditions_given(situation, command));
    Explanation {
        headline: Some(reason.clone()),
        gist: is_gamble.then(|| situation.view.words().gist(command)).flatten(),
        details,
        ..Explanation::new(Icon("crystal-ball"), speech::command(situation, command))
    }
}

/// The card whose rules a command follows.
pub fn card_of(situation: &Situation, command: Command) -> Option<Card> {
    match command {
        Command::Act(action, _) | Command::Twice(action, _) => action.card(),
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
        more: Some(Offer::new("Details", Input::ShowCard(card))),
        ..Explanation::new(card.icon(), card.name())
    }
}

fn of_action(situation: &Situation, action: Action) -> Explanation {
    match action.card() {
        Some(card) => of_card(situation, card),
        None => Explanation::new(action.icon(), action.name()),
    }
}

fn of_targets(situation: &Situation, selection: &Selection, action: Action) -> Explanation {
    let offer = |command| {
        let Command::Act(_, target) = command else { return None };
        let odds =
            situation.odds(selection.as_rolled(situation, command)).map(|odds| format!("{odds}%"));
        Some(target_row(situation, command, target, odds))
    };
    Explanation {
        headline: Some(situation.obstacle(action).unwrap_or("Choose a target").into()),
        offers: Subject::Action(action).uses(situation).into_iter().filter_map(offer).collect(),
        // The card is all there already, and the targets need the room.
        more: None,
        ..of_action(situation, action)
    }
}

/// A row of the list of targets, for keys and screen readers.
fn target_row(
    situation: &Situation,
    command: Command,
    target: Figure,
    outcome: Option<String>,
) -> Offer {
    let walk = situation
        .best_post(command)
        .map(|it| format!("moves {}", speech::whereabouts(situation, it)));
    let parts: Vec<String> =
        [situation.view.words().name_of(target)].into_iter().chain(outcome).chain(walk).collect();
    Offer::new(parts.join(" · "), Input::Play(command))
}

fn of_play(situation: &Situation, selection: &Selection, command: Command) -> Option<Explanation> {
    let (is_armed, rolled) = (selection.armed.is_some(), selection.as_rolled(situation, command));
    let card = card_of(situation, command).map(|card| of_card(situation, card));
    let mut explanation = match command {
        Command::Act(action, target) => {
            let is_blow = action == Action::Attack || situation.free_attacks.contains(&command);
            let mut explanation = of_action(situation, action);
            if is_blow && !is_armed {
                // A plain tap needs only its odds, and the monsters need the room.
                explanation.details = conditions_given(situation, command);
            }
            let title = speech::command(situation, command);
            Explanation { title, more: Some(inspect(situation, target)), ..explanation }
        }
        Command::March(square) => return Some(of_march(situation, square)),
        Command::Shove(serial) => return of_shove(situation, serial),
        _ => Explanation { title: speech::command(situation, command), ..card? },
    };
    let mut odds = situation.view.words().explain(rolled).into_iter();
    explanation.headline = odds.next();
    explanation.gist = situation.view.words().gist(rolled);
    explanation.details.splice(..0, odds);
    if let Command::Act(_, Figure::Monster(serial)) = command {
        explanation.details.extend(plan(situation, serial));
    }
    Some(explanation)
}

/// Passing over a square that has nothing to tell shows no preview.
fn of_move(situation: &Situation, square: Square, occasion: Occasion) -> Option<Explanation> {
    let command = Command::Move(square);
    let card = card_of(situation, command).map(|card| of_card(situation, card));
    let is_marked = situation.marks.iter().any(|mark| mark.squares.contains(&square));
    let name = |&serial: &u16| situation.view.words().name_of(Figure::Monster(serial));
    let (icon, title) = match situation.parting_blows.as_slice() {
        [] if let Some(card) = &card => (card.icon, card.title.clone()),
        [] if is_marked => (Icon("targeted"), "A marked square".into()),
        [] if marks::arrival(situation, square).is_some() => {
            (Icon("footprint"), "Stand in the wave's way".into())
        }
        [] if occasion == Occasion::Hovered => return None,
        [] => (Icon("footprint"), format!("Move {}", speech::whereabouts(situation, square))),
        [one] => (Icon("hazard-sign"), format!("{} strikes as you go", name(one))),
        many => (Icon("hazard-sign"), format!("{} monsters strike as you go", many.len())),
    };
    let mut explanation = Explanation::new(icon, title);
    if !situation.is_plain_move(command) {
        explanation.details = situation.view.words().explain(command);
        explanation.gist = situation.view.words().gist(command);
    }
    if situation.reach_at(square)?.uses_action {
        explanation.details.insert(0, "It uses your action.".into());
        explanation.gist = explanation.gist.map(|gist| gist + " · uses your action");
    }
    warn_of_marks(&mut explanation, situation, square);
    explanation.headline = (!explanation.details.is_empty()).then(|| explanation.details.remove(0));
    if let Some(card) = card {
        explanation.details.extend(card.details);
        explanation.more = card.more;
    }
    Some(explanation)
}

fn of_march(situation: &Situation, square: Square) -> Explanation {
    let command = Command::March(square);
    let exit = situation.exit_at(square);
    let sign = exit.map(|exit| exit.sign);
    Explanation {
        headline: exit.map(|exit| situation.view.words().sign_text(exit)),
        details: vec![speech::march_cost(situation, square)],
        ..Explanation::new(
            sign.map_or(Icon("boot-prints"), |sign| sign.icon()),
            speech::command(situation, command),
        )
    }
}

fn of_shove(situation: &Situation, serial: u16) -> Option<Explanation> {
    let command = Command::Shove(serial);
    let outcome = situation.view.words().shove_outcome(serial)?;
    Some(Explanation {
        gist: situation.view.words().gist(command),
        headline: Some(outcome),
        details: situation.view.words().explain(command),
        more: Some(inspect(situation, Figure::Monster(serial))),
        ..Explanation::new(SHOVE_ICON, speech::command(situation, command))
    })
}

fn of_shoves(situation: &Situation) -> Explanation {
    let offer = |command| {
        let Command::Shove(serial) = command else { return None };
        let there = situation.best_post(command).and_then(|post| situation.after_walk(post));
        let outcome = there.unwrap_or(situation).view.words().shove_outcome(serial);
        Some(target_row(situation, command, Figure::Monster(serial), outcome))
    };
    Explanation {
        headline: Some(situation.why_no_shove().unwrap_or("Choose a target").into()),
        details: vec!["Once a turn, for no action: push an adjacent monster one square.".into()],
        offers: Subject::Shove.uses(situation).into_iter().filter_map(offer).collect(),
        ..Explanation::new(SHOVE_ICON, "Shove")
    }
}

/// What is said of a figure that the readied action or shove cannot be used on, even after a walk.
fn no_target(readied: Subject) -> Option<String> {
    match readied {
        Subject::Action(action) => Some(format!("Not a target for {} now", action.name())),
        Subject::Shove => Some("Cannot be shoved now".into()),
        _ => None,
    }
}

fn of_figure(situation: &Situation, figure: Figure) -> Option<Explanation> {
    let (icon, conditions) = match figure {
        Figure::Hero(id) => (id.icon(), &situation.hero(id)?.conditions),
        Figure::Monster(serial) => {
            situation.monster(serial).map(|it| (it.kind.icon(), &it.conditions))?
        }
    };
    let borne = conditions.iter().map(|id| speech::condition(situation, *id));
    let mut explanation = Explanation {
        details: sheets::figures(situation, figure).into_iter().chain(borne).collect(),
        more: Some(inspect(situation, figure)),
        ..Explanation::new(icon, situation.view.words().name_of(figure))
    };
    explanation.details.extend(marks::warnings(
        situation,
        figure,
        situation.view.square_of(figure)?,
    ));
    if let Figure::Monster(serial) = figure {
        explanation.headline = plan(situation, serial);
        explanation.gist = situation.intent(serial).map(|intent| intent.text.to_string());
        let named = situation.intent(serial).into_iter().flat_map(|intent| &intent.conditions);
        let named = named.filter(|id| !conditions.contains(id));
        explanation.details.extend(named.map(|&id| speech::condition(situation, id)));
    }
    Some(explanation)
}

fn plan(situation: &Situation, serial: u16) -> Option<String> {
    situation.intent(serial).map(|intent| format!("Its plan: {}", intent.text))
}
