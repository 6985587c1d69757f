//! Each question that the game can ask, and its answers, in words.

use super::effects::Choice;
use super::narrator::Narrator;
use crate::command::{Command, Figure, Prompt};
use crate::content::card::Card;
use crate::content::fields::Icon;
use crate::content::ids::{EncounterId, HeroId, TreasureId};
use crate::grid::Side;
use crate::sheets::HeroSheet;
use crate::view::View;
use crate::view::level::LEVEL_UP_COST;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Layout {
    #[default]
    Plain,
    Narrow,
    /// A card that is about to happen, with its odds.
    Encounter,
    /// A card whose rules are told by its choices.
    Choice,
    Treasure,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub command: Command,
    pub icon: Icon,
    pub label: String,
    pub text: String,
    /// What it would do, a line for each figure.
    pub odds: Vec<String>,
    pub tag: &'static str,
}

impl Answer {
    fn new(command: Command, icon: Icon, label: impl Into<String>) -> Self {
        Self { command, icon, label: label.into(), text: String::new(), odds: Vec::new(), tag: "" }
    }
}

/// One card of a choice of three, and a way to take it.
#[derive(Clone, Debug, PartialEq)]
pub struct Find {
    pub command: Command,
    pub card: TreasureId,
    /// Who would get it. If that is asked afterwards, who would gain most, if anyone would.
    pub taker: Option<HeroId>,
    pub text: String,
    /// Of the ways to take this card, it is the one that is shown unless the player names a hero.
    pub is_suggested: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    pub title: String,
    pub layout: Layout,
    pub lead: Option<String>,
    pub card: Option<Card>,
    /// The heroes whose health bears on the answer.
    pub party: Vec<HeroSheet>,
    pub odds: Vec<String>,
    pub finds: Vec<Find>,
    /// Answers that need a line of explanation, listed in the body.
    pub entries: Vec<Answer>,
    /// Answers that stay in view under it.
    pub buttons: Vec<Answer>,
    pub footnote: Option<String>,
    pub warning: Option<String>,
    /// The answer that gives nothing up, if the question has one.
    pub default: Option<Command>,
}

/// A game that waits for an answer.
struct Asking<'a> {
    view: &'a View,
    options: &'a [Command],
    can_undo: bool,
}

impl Asking<'_> {
    fn offers(&self, command: Command) -> bool {
        self.options.contains(&command)
    }
}

impl Narrator<'_> {
    /// None on a hero's turn, and for a level-up, whose prompt has all that there is to show.
    pub fn question(
        &self,
        prompt: &Prompt,
        options: &[Command],
        can_undo: bool,
    ) -> Option<Question> {
        let asking = &Asking { view: self, options, can_undo };
        Some(match *prompt {
            Prompt::Edge { hero, ref sides } => edge(hero, sides),
            Prompt::Cancel { encounter, blocks_level_up, .. } => {
                cancel(asking, encounter, blocks_level_up)
            }
            Prompt::Choice { hero, card, .. } => choice(asking, hero, card),
            Prompt::Encounter { hero, encounter, can_cancel, blocks_level_up, .. } => {
                let question = meeting(asking, hero, encounter);
                if can_cancel { or_cancel(asking, question, blocks_level_up) } else { question }
            }
            Prompt::Treasure { card, .. } => treasure(asking, card),
            Prompt::Hoard { ref cards, .. } => hoard(asking, cards),
            Prompt::Discard { hero, card } => discard(asking, hero, card),
            _ => return None,
        })
    }
}

fn edge(hero: HeroId, sides: &[Side]) -> Question {
    let way = |&side: &Side| {
        Answer::new(Command::Explore(side), Icon("plain-arrow"), format!("Explore {}", side.name()))
    };
    Question {
        title: "Which way?".into(),
        layout: Layout::Narrow,
        lead: Some(format!("{} stands between two dark passages.", hero.name())),
        buttons: sides.iter().map(way).collect(),
        ..Question::default()
    }
}

fn face() -> Answer {
    Answer::new(Command::Face, Icon("crossed-swords"), "Face it")
}

fn cancel(asking: &Asking, encounter: EncounterId, blocks_level_up: bool) -> Question {
    let question = Question {
        title: "Encounter".into(),
        layout: Layout::Encounter,
        card: Some(Card::Encounter(encounter)),
        party: asking.view.sheets().heroes(),
        odds: asking.view.words().stakes(encounter, None),
        buttons: vec![face()],
        ..Question::default()
    };
    or_cancel(asking, question, blocks_level_up)
}

fn or_cancel(asking: &Asking, mut question: Question, blocks_level_up: bool) -> Question {
    let pay = format!("Pay {} XP to cancel", asking.view.cancel_cost());
    question.buttons.push(Answer::new(Command::Cancel, Icon("round-star"), pay));
    let xp = asking.view.xp();
    if blocks_level_up {
        question.warning = Some(format!(
            "The party has {xp} XP. Paying would leave too little to level up: a natural 20 needs {LEVEL_UP_COST}."
        ));
    } else {
        question.footnote = Some(format!("The party has {xp} XP."));
    }
    question
}

/// An encounter and all its choices at once, with the health of the heroes that any of them touches.
fn meeting(asking: &Asking, hero: HeroId, encounter: EncounterId) -> Question {
    let view = asking.view;
    // A hero who has fallen makes no choice.
    let mut choices = view.words().choices(Card::Encounter(encounter));
    choices.retain(|_| !asking.offers(Command::Face));
    let branches = 0..choices.len().max(1) as u8;
    let touched: Vec<Figure> =
        branches.flat_map(|branch| touched(view, encounter, Some(branch))).collect();
    let mut party = asking.view.sheets().heroes();
    party.retain(|it| it.id == hero || touched.contains(&Figure::Hero(it.id)));
    let question = Question {
        title: format!("{}’s encounter", hero.name()),
        card: Some(Card::Encounter(encounter)),
        party,
        ..Question::default()
    };
    if choices.is_empty() {
        let odds = view.words().stakes(encounter, None);
        return Question { layout: Layout::Encounter, odds, buttons: vec![face()], ..question };
    }
    let answer = |(index, choice): (u8, &Choice)| Answer {
        text: choice.text.clone(),
        odds: view.words().stakes(encounter, Some(index)),
        ..Answer::new(Command::Choose(index), Icon("direction-signs"), choice.label)
    };
    let entries = offered(asking, (0..).zip(&choices).map(answer));
    Question { layout: Layout::Choice, entries, ..question }
}

/// Each once, in the order that things happen to them.
fn touched(view: &View, encounter: EncounterId, choice: Option<u8>) -> Vec<Figure> {
    let mut figures = Vec::new();
    for forecast in view.preview().forecast_encounter(encounter, choice) {
        if !figures.contains(&forecast.target) {
            figures.push(forecast.target);
        }
    }
    figures
}

fn choice(asking: &Asking, hero: HeroId, card: Card) -> Question {
    let answer = |(index, Choice { label, text })| Answer {
        text,
        odds: match card {
            Card::Encounter(encounter) => asking.view.words().stakes(encounter, Some(index)),
            _ => Vec::new(),
        },
        ..Answer::new(Command::Choose(index), Icon("direction-signs"), label)
    };
    let choices = asking.view.words().choices(card);
    Question {
        title: format!("{} must choose", hero.name()),
        layout: Layout::Choice,
        card: Some(card),
        party: asking.view.sheets().heroes(),
        entries: offered(asking, (0..).zip(choices).map(answer)),
        ..Question::default()
    }
}

/// A full pack asks what to give up, so no answer here takes anything out of one.
fn treasure(asking: &Asking, card: TreasureId) -> Question {
    let view = asking.view;
    let give = |&HeroSheet { id, .. }: &HeroSheet| Answer {
        text: view.words().gift(id, card),
        ..Answer::new(Command::Give(id), id.icon(), format!("Give to {}", id.name()))
    };
    let sale = format!("Sell for {} gold", asking.view.edition().sale_price(card));
    let buttons = [
        Answer::new(Command::Leave, Icon("cancel"), "Leave it"),
        Answer::new(Command::Sell, Icon("two-coins"), sale),
    ];
    let title = if view.has_slain() { "Monster Defeated! Draw Treasure" } else { "Draw Treasure" };
    let is_any_full = view.heroes.iter().any(|hero| !hero.record.has_place_for(card));
    let no_use = if view.edition.is_for_the_belt(card) {
        "No belt has room for this card."
    } else if is_any_full {
        "This card helps nobody who has room."
    } else {
        "This card helps nobody."
    };
    let is_unwanted = asking.offers(Command::Sell) && view.best_taker(card).is_none();
    Question {
        title: title.into(),
        layout: Layout::Treasure,
        lead: is_unwanted.then(|| no_use.into()),
        card: Some(Card::Treasure(card)),
        entries: offered(asking, view.sheets().heroes().iter().map(give)),
        buttons: offered(asking, buttons),
        default: Some(view.safe_way_to_take(card)).filter(|&way| asking.offers(way)),
        ..Question::default()
    }
}

fn hoard(asking: &Asking, cards: &[TreasureId]) -> Question {
    let view = asking.view;
    let find = |(index, &card): (u8, &TreasureId)| {
        let taker = view.best_taker(card);
        let text = match taker {
            Some(hero) => format!("{}: {}", hero.name(), view.words().gift(hero, card)),
            None => format!("Helps nobody. Sells for {} gold", view.edition().sale_price(card)),
        };
        Find { command: Command::Choose(index), card, taker, text, is_suggested: true }
    };
    let pick = |&command: &Command| {
        let Command::Pick(index, hero) = command else { return None };
        let card = *cards.get(usize::from(index))?;
        let text = format!("{}: {}", hero.name(), view.words().gift(hero, card));
        // At a table, another player's full pack is not on offer.
        let likely =
            Some(view.likely_taker(card)).filter(|&it| asking.offers(Command::Pick(index, it)));
        let suggested = likely.unwrap_or(view.active());
        Some(Find { command, card, taker: Some(hero), text, is_suggested: hero == suggested })
    };
    let finds = match view.edition.loot.one_prompt_a_hoard {
        true => asking.options.iter().filter_map(pick).collect(),
        false => (0..).zip(cards).map(find).collect(),
    };
    Question { title: "Take one of these".into(), finds, ..Question::default() }
}

fn discard(asking: &Asking, hero: HeroId, new: TreasureId) -> Question {
    let view = asking.view;
    let Some(record) = view.record(hero) else { return Question::default() };
    let answer = |slot: u8, card: TreasureId, tag, note: Option<String>| {
        let gold = view.payment_for(card);
        let verb = if gold.is_some() { "Sell" } else { "Discard" };
        let lines = [
            Some(card.description(view.edition()) + "."),
            note.map(|note| note + "."),
            gold.map(|gold| format!("Sells for {gold} gold.")),
        ];
        Answer {
            text: lines.into_iter().flatten().collect::<Vec<_>>().join(" "),
            tag,
            ..Answer::new(Command::Discard(slot), card.icon(), format!("{verb} {}", card.name()))
        }
    };
    let held = record.partings().into_iter().map(|(slot, item)| {
        answer(slot, item.card, item.standing().unwrap_or_default(), record.exchange(item, new))
    });
    let the_new = answer(record.pack().len() as u8, new, "New", None);
    let label = if view.heroes.len() > 1 { "Choose another hero" } else { "Go back" };
    let back = Answer::new(Command::Undo, Icon("anticlockwise-rotation"), label);
    let (title, lead) = record.plea_for_room(new);
    Question {
        title,
        lead: Some(lead),
        entries: offered(asking, held.chain([the_new])),
        buttons: asking.can_undo.then_some(back).into_iter().collect(),
        default: Some(record.safe_way_to_make_room(new, asking.can_undo)),
        ..Question::default()
    }
}

fn offered(asking: &Asking, answers: impl IntoIterator<Item = Answer>) -> Vec<Answer> {
    answers.into_iter().filter(|answer| asking.offers(answer.command)).collect()
}
