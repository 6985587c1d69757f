//! What events leave on show: rolls, floating captions and the encounter card.

use emberdeep_rules::{Card, EncounterId, Event, Figure, Modifier, MonsterId, Square, View};

/// A d20 roll, as the CombatResultDisplay shows it.
#[derive(Clone, PartialEq)]
pub struct Roll {
    pub roller: Figure,
    /// `None` for an attribute check.
    pub target: Option<Figure>,
    pub title: String,
    pub die: u8,
    /// The die that was not kept, if there were two.
    pub other_die: Option<u8>,
    pub bonus: i32,
    pub modifiers: Vec<Modifier>,
    pub needed: i32,
    pub success: bool,
    pub landed: bool,
}

impl Roll {
    pub(super) fn of(event: &Event, view: &View, landed: bool) -> Option<Self> {
        match *event {
            Event::Attacked {
                attacker,
                target,
                roll,
                other_die,
                bonus,
                ref modifiers,
                ac,
                hit,
            } => Some(Self {
                roller: attacker,
                target: Some(target),
                title: format!(
                    "{} attacks {}",
                    view.words().name_of(attacker),
                    view.words().name_of(target)
                ),
                die: roll,
                other_die,
                bonus,
                modifiers: modifiers.clone(),
                needed: ac,
                success: hit,
                landed,
            }),
            Event::Checked {
                hero,
                attribute,
                roll,
                other_die,
                bonus,
                ref modifiers,
                difficulty,
                passed,
            } => Some(Self {
                roller: Figure::Hero(hero),
                target: None,
                title: format!("{}: {} check", hero.name(), attribute.name()),
                die: roll,
                other_die,
                bonus,
                modifiers: modifiers.clone(),
                needed: difficulty,
                success: passed,
                landed,
            }),
            _ => None,
        }
    }
}

/// An encounter, and the log's lines on what came of it.
#[derive(Clone, PartialEq)]
pub struct DrawnEncounter {
    pub card: EncounterId,
    pub outcome: Vec<String>,
    pub(super) is_resolved: bool,
}

impl DrawnEncounter {
    /// Takes in the next event, and its `line` of the log.
    pub(super) fn follow(drawn: &mut Option<Self>, event: &Event, line: Option<&str>) {
        if let Event::EncounterDrawn { encounter: card } = *event {
            *drawn = Some(Self { card, outcome: Vec::new(), is_resolved: false });
        } else if let Some(drawn) = drawn.as_mut().filter(|drawn| !drawn.is_resolved) {
            drawn.is_resolved = is_another_matter(event);
            drawn.outcome.extend(line.filter(|_| !drawn.is_resolved).map(String::from));
        }
    }
}

/// Whether an event that follows an encounter shows that play has moved on from it.
fn is_another_matter(event: &Event) -> bool {
    matches!(
        event,
        Event::TurnStarted { .. }
            | Event::Regenerated { .. }
            | Event::Used { figure: Figure::Monster(_), .. }
            | Event::Moved { figure: Figure::Monster(_), forced: false, .. }
            | Event::Damaged { figure: Figure::Monster(_), cause: Card::Condition(_), .. }
            | Event::ConditionLost { figure: Figure::Monster(_), .. }
    )
}

#[derive(Clone, Copy, PartialEq)]
pub enum CaptionKind {
    Harm,
    Heal,
    Gold,
    Note,
    Fallen(MonsterId),
}

/// A number or a word that floats over a square.
#[derive(Clone, PartialEq)]
pub struct Caption {
    pub id: u32,
    pub square: Square,
    pub kind: CaptionKind,
    pub text: String,
}

/// Adds the event's caption, if it has one, in place of the words already on its square.
pub(super) fn caption(captions: &mut Vec<Caption>, id: u32, event: &Event, view: &View) {
    if let Event::ThingDamaged { square, amount, .. } = *event {
        captions
            .push(Caption { id, square, kind: CaptionKind::Harm, text: format!("−{amount}") });
    }
    let Some((figure, kind, text)) = words_for(event, view) else { return };
    let is_fallen = |caption: &Caption| matches!(caption.kind, CaptionKind::Fallen(_));
    // XP rises from the monster that gave it.
    let source = match event {
        Event::XpGained { .. } => captions.iter().rfind(|it| is_fallen(it)).map(|it| it.square),
        _ => None,
    };
    if let Some(square) = source.or_else(|| view.square_of(figure)) {
        captions.retain(|caption| caption.square != square || is_fallen(caption));
        captions.push(Caption { id, square, kind, text });
    }
}

fn words_for(event: &Event, view: &View) -> Option<(Figure, CaptionKind, String)> {
    use CaptionKind::{Fallen, Gold, Harm, Heal, Note};
    Some(match *event {
        Event::Attacked { target, hit: false, .. } => (target, Note, "Miss".into()),
        Event::Damaged { figure, amount, .. } => (figure, Harm, format!("−{amount}")),
        Event::Healed { figure, amount } => (figure, Heal, format!("+{amount}")),
        Event::Surged { hero, health } => (Figure::Hero(hero), Heal, format!("Surge +{health}")),
        Event::Regenerated { hero, .. } => (Figure::Hero(hero), Heal, "Rested".into()),
        Event::ConditionGained { figure, condition, .. } => (figure, Note, condition.name().into()),
        Event::Left { figure } => (figure, Note, "Gone".into()),
        Event::Marked { figure, label } => (figure, Note, format!("{label}…")),
        Event::MarkLanded { figure, label, .. } => (figure, Note, format!("{label}!")),
        Event::TreasureGiven { hero, card } if view.edition().is_for_the_belt(card) => {
            (Figure::Hero(hero), Gold, card.name().into())
        }
        Event::BeltOverflowed { hero, .. } => (Figure::Hero(hero), Note, "Belt full".into()),
        Event::Withstood { hero, .. } => (Figure::Hero(hero), Gold, "Spared!".into()),
        Event::MarkMoved { onto, .. } => (onto, Note, "Marked".into()),
        Event::MarkBroken { figure } => (figure, Gold, "Broken!".into()),
        Event::Blocked { figure, .. } => (figure, Gold, "Kept out!".into()),
        Event::PartingBlow { figure } => (figure, Note, "Parting blow".into()),
        Event::Sprang { hero, feature } => {
            (Figure::Hero(hero), Note, format!("{}!", feature.name()))
        }
        Event::Darkness { hero } => (Figure::Hero(hero), Note, "Darkness!".into()),
        Event::Enraged { figure } => (figure, Harm, "Enraged!".into()),
        Event::MasteryShown { card } => {
            (Figure::Hero(card.master()?), Gold, card.mastery(view.edition())?.name.into())
        }
        Event::Used { figure, label, .. } => (figure, Note, label.into()),
        Event::XpGained { amount } => (Figure::Hero(view.active()), Gold, format!("+{amount} XP")),
        Event::Defeated { figure: figure @ Figure::Monster(serial) } => {
            let monster =
                view.sheets().monsters().into_iter().find(|monster| monster.serial == serial)?;
            (figure, Fallen(monster.kind), String::new())
        }
        Event::Defeated { figure } => (figure, Harm, "Down!".into()),
        _ => return None,
    })
}
