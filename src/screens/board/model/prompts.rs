//! What the dialog says for each question that the game can ask.

use emberdeep_rules::{
    Card, Choice, Command, EncounterId, Figure, HeroId, HeroSheet, Icon, LEVEL_UP_COST, Prompt,
    Side, TreasureId, View,
};

use super::situation::Situation;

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

/// One card of a choice of three.
#[derive(Clone, Debug, PartialEq)]
pub struct Find {
    pub command: Command,
    pub card: TreasureId,
    /// Who would gain most, if anyone would.
    pub taker: Option<HeroId>,
    pub text: String,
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
    /// The hint's answer, unless the question has one of its own.
    pub default: Option<Command>,
}

/// `None` on a hero's turn, and for a level-up, which has a dialog of its own.
pub fn question(situation: &Situation) -> Option<Question> {
    let question = match *situation.prompt.as_ref()? {
        Prompt::Edge { hero, ref sides } => edge(hero, sides),
        Prompt::Cancel { encounter, blocks_level_up, .. } => {
            cancel(situation, encounter, blocks_level_up)
        }
        Prompt::Choice { hero, card, .. } => choice(situation, hero, card),
        Prompt::Encounter { hero, encounter, can_cancel, blocks_level_up, .. } => {
            let sheet = sheet(situation, hero, encounter);
            if can_cancel { or_cancel(situation, sheet, blocks_level_up) } else { sheet }
        }
        Prompt::Treasure { card, .. } => treasure(situation, card),
        Prompt::Hoard { ref cards, .. } => hoard(situation, cards),
        Prompt::Discard { hero, card } => discard(situation, hero, card),
        _ => return None,
    };
    let default = question.default.or_else(|| situation.hint().map(|hint| hint.command));
    Some(Question { default, ..question })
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

fn cancel(situation: &Situation, encounter: EncounterId, blocks_level_up: bool) -> Question {
    let question = Question {
        title: "Encounter".into(),
        layout: Layout::Encounter,
        card: Some(Card::Encounter(encounter)),
        party: situation.heroes.clone(),
        odds: situation.view.stakes(encounter, None),
        buttons: vec![face()],
        ..Question::default()
    };
    or_cancel(situation, question, blocks_level_up)
}

fn or_cancel(situation: &Situation, mut question: Question, blocks_level_up: bool) -> Question {
    let pay = format!("Pay {} XP to cancel", situation.view.edition().cancel_cost);
    question.buttons.push(Answer::new(Command::Cancel, Icon("round-star"), pay));
    let xp = situation.view.xp();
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
fn sheet(situation: &Situation, hero: HeroId, encounter: EncounterId) -> Question {
    let view = &situation.view;
    // A hero who has fallen makes no choice.
    let mut choices = view.choices(Card::Encounter(encounter));
    choices.retain(|_| !situation.offers(Command::Face));
    let branches = 0..choices.len().max(1) as u8;
    let touched: Vec<Figure> =
        branches.flat_map(|branch| touched(view, encounter, Some(branch))).collect();
    let mut party = situation.heroes.clone();
    party.retain(|it| it.id == hero || touched.contains(&Figure::Hero(it.id)));
    let question = Question {
        title: format!("{}’s encounter", hero.name()),
        card: Some(Card::Encounter(encounter)),
        party,
        ..Question::default()
    };
    if choices.is_empty() {
        let odds = view.stakes(encounter, None);
        return Question { layout: Layout::Encounter, odds, buttons: vec![face()], ..question };
    }
    let answer = |(index, choice): (u8, &Choice)| Answer {
        text: choice.text.clone(),
        odds: view.stakes(encounter, Some(index)),
        ..Answer::new(Command::Choose(index), Icon("direction-signs"), choice.label)
    };
    let entries = offered(situation, (0..).zip(&choices).map(answer));
    Question { layout: Layout::Choice, entries, ..question }
}

/// Each once, in the order that things happen to them.
fn touched(view: &View, encounter: EncounterId, choice: Option<u8>) -> Vec<Figure> {
    let mut figures = Vec::new();
    for forecast in view.forecast_encounter(encounter, choice) {
        if !figures.contains(&forecast.target) {
            figures.push(forecast.target);
        }
    }
    figures
}

fn choice(situation: &Situation, hero: HeroId, card: Card) -> Question {
    let answer = |(index, Choice { label, text })| Answer {
        text,
        odds: match card {
            Card::Encounter(encounter) => situation.view.stakes(encounter, Some(index)),
            _ => Vec::new(),
        },
        ..Answer::new(Command::Choose(index), Icon("direction-signs"), label)
    };
    let choices = situation.view.choices(card);
    Question {
        title: format!("{} must choose", hero.name()),
        layout: Layout::Choice,
        card: Some(card),
        party: situation.heroes.clone(),
        entries: offered(situation, (0..).zip(choices).map(answer)),
        ..Question::default()
    }
}

/// A full pack asks what to give up, so no answer here takes anything out of one.
fn treasure(situation: &Situation, card: TreasureId) -> Question {
    let view = &situation.view;
    let give = |&HeroSheet { id, .. }: &HeroSheet| Answer {
        text: view.gift(id, card),
        ..Answer::new(Command::Give(id), id.icon(), format!("Give to {}", id.name()))
    };
    let sale = format!("Sell for {} gold", situation.view.edition().sale_price(card));
    let buttons = [
        Answer::new(Command::Leave, Icon("cancel"), "Leave it"),
        Answer::new(Command::Sell, Icon("two-coins"), sale),
    ];
    let title = if view.has_slain() { "Monster Defeated! Draw Treasure" } else { "Draw Treasure" };
    let is_any_full =
        situation.heroes.iter().any(|hero| hero.pack.len() >= situation.view.edition().pack_size);
    let no_use = if is_any_full {
        "This card helps nobody who has room."
    } else {
        "This card helps nobody."
    };
    let is_unwanted = situation.offers(Command::Sell) && view.best_taker(card).is_none();
    Question {
        title: title.into(),
        layout: Layout::Treasure,
        lead: is_unwanted.then(|| no_use.into()),
        card: Some(Card::Treasure(card)),
        entries: offered(situation, situation.heroes.iter().map(give)),
        buttons: offered(situation, buttons),
        default: Some(view.safe_way_to_take(card)).filter(|&way| situation.offers(way)),
        ..Question::default()
    }
}

fn hoard(situation: &Situation, cards: &[TreasureId]) -> Question {
    let view = &situation.view;
    let find = |(index, &card): (u8, &TreasureId)| {
        let taker = view.best_taker(card);
        let text = match taker {
            Some(hero) => format!("{}: {}", hero.name(), view.gift(hero, card)),
            None => format!("Helps nobody. Sells for {} gold", view.edition().sale_price(card)),
        };
        Find { command: Command::Choose(index), card, taker, text }
    };
    Question {
        title: "Take one of these".into(),
        finds: (0..).zip(cards).map(find).collect(),
        ..Question::default()
    }
}

fn discard(situation: &Situation, hero: HeroId, new: TreasureId) -> Question {
    let view = &situation.view;
    let Some(record) = view.record(hero) else { return Question::default() };
    let answer = |slot: u8, card: TreasureId, tag, note: Option<String>| {
        let gold = view.payment_for(card);
        let verb = if gold.is_some() { "Sell" } else { "Discard" };
        let lines = [
            Some(card.description(view.edition())),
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
    let label = if situation.heroes.len() > 1 { "Choose another hero" } else { "Go back" };
    let back = Answer::new(Command::Undo, Icon("anticlockwise-rotation"), label);
    let (title, lead) = record.plea_for_room(new);
    Question {
        title,
        lead: Some(lead),
        entries: offered(situation, held.chain([the_new])),
        buttons: situation.can_undo.then_some(back).into_iter().collect(),
        default: Some(record.safe_way_to_make_room(new, situation.can_undo)),
        ..Question::default()
    }
}

fn offered(situation: &Situation, answers: impl IntoIterator<Item = Answer>) -> Vec<Answer> {
    answers.into_iter().filter(|answer| situation.offers(answer.command)).collect()
}
