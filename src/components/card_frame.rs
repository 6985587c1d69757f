use emberdeep_rules::Card;
use leptos::prelude::*;

use super::card_text::{conditions_explained, hero_figures, shown_edition};
use super::figure::{MonsterFigure, Size, Thing};
use super::{art::Art, mastery, portrait::Portrait};

/// Any card, framed, with its picture and rules. `children` go under the rules.
#[component]
pub fn CardFrame(
    card: Card,
    /// In place of those that are printed on it.
    #[prop(optional)]
    rules: Option<Vec<String>>,
    /// Whether its mastery is held, if the open game is not to be asked.
    #[prop(optional)]
    mastered: Option<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let picture = match card {
        Card::Adventure(adventure) => {
            view! { <div class="cave" data-cave=adventure.theme().key()></div> }.into_any()
        }
        _ => picture(card),
    };
    let kind = match card {
        Card::Treasure(_) => format!("Type: {}", card.kind()),
        _ => card.kind().to_owned(),
    };
    let edition = shown_edition();
    let rules = rules.unwrap_or_else(|| match card {
        Card::Treasure(card) => vec![card.description(edition)],
        Card::Hero(hero) => [vec![hero_figures(hero)], card.rules(edition)].concat(),
        Card::Tile(_) => {
            card.flavour().map(String::from).into_iter().chain(card.rules(edition)).collect()
        }
        _ => card.rules(edition),
    });
    let mastered = mastered.unwrap_or_else(|| mastery::is_mastered(card));
    let wordy = rules.len() > 2;
    view! {
        <div class="card" class=("card--wordy", wordy) class=("card--mastered", mastered) data-suit=suit(card)>
            <h3 class="card__name">{card.name()}</h3>
            <div class="card__picture">{picture}</div>
            <p class="card__kind">{kind}</p>
            <div class="card__rules">
                {rules.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
                <ConditionNotes card />
                {mastery::note(card, mastered)}
                {children.map(|children| children())}
            </div>
        </div>
    }
}

/// What the conditions that a card gives do, in smaller print.
#[component]
pub fn ConditionNotes(card: Card) -> impl IntoView {
    let note = |line| view! { <span class="condition-note">{line}</span> };
    conditions_explained(card).into_iter().map(note).collect_view()
}

/// A card's picture alone, small, for lists.
#[component]
pub fn CardThumb(card: Card) -> impl IntoView {
    view! {
        <span class="card-thumb" data-suit=suit(card)>
            {picture(card)}
        </span>
    }
}

fn picture(card: Card) -> AnyView {
    match card {
        Card::Hero(hero) => view! { <Portrait hero class="card__portrait" /> }.into_any(),
        Card::Monster(kind) => view! { <MonsterFigure kind size=Size::Large /> }.into_any(),
        Card::Feature(id) => view! { <Thing id size=Size::Large /> }.into_any(),
        _ => view! { <Art icon=card.icon() class="card__art" lit=true /> }.into_any(),
    }
}

/// Names the card's colours in the style sheet.
pub fn suit(card: Card) -> &'static str {
    match card {
        Card::Treasure(card) if card.is_relic() => "relic",
        Card::Power(power) if power.is_passive() => "talent",
        Card::Hero(_) | Card::Adventure(_) | Card::Treasure(_) => "gold",
        Card::Knack(_) => "talent",
        Card::Power(_) | Card::Boon(_) => "arcane",
        Card::Monster(_) => "blood",
        Card::Encounter(_) => "ember",
        Card::Condition(_) => "venom",
        Card::Tile(_) | Card::Feature(_) => "stone",
    }
}
