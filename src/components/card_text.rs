//! A card's text as the player is shown it.

use emberdeep_rules::{Card, Edition, HeroId};
use leptos::prelude::*;

#[derive(Clone, Copy)]
struct ShownEdition(Signal<Edition>);

/// Has every card under the calling component read as it does in `edition`: a game keeps the cards that it began with.
pub fn show_edition(edition: Signal<Edition>) {
    provide_context(ShownEdition(edition));
}

pub fn shown_edition() -> Edition {
    use_context().map_or(Edition::current(), |ShownEdition(edition)| edition.get_untracked())
}

/// The card's rules in one paragraph.
pub fn rules_line(card: Card) -> String {
    match card {
        Card::Treasure(card) => card.description(shown_edition()),
        _ => card.rules(shown_edition()).join(" "),
    }
}

/// The card's rules, and then what each condition that it gives does.
pub fn rules_with_conditions(card: Card) -> Vec<String> {
    [card.rules(shown_edition()), conditions_explained(card)].concat()
}

/// A line for each condition that the card gives, beginning with its name.
pub fn conditions_explained(card: Card) -> Vec<String> {
    let edition = shown_edition();
    let given = card.conditions(edition).into_iter().filter(|&it| Card::Condition(it) != card);
    given.map(|condition| edition.condition_note(condition)).collect()
}

/// What a hero starts with, before any points are spent.
pub fn hero_figures(hero: HeroId) -> String {
    shown_edition().figures_of(hero)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(name: &str) -> Card {
        Card::all().find(|card| card.name() == name).unwrap_or_else(|| unreachable!("{name}"))
    }

    #[test]
    fn a_card_says_what_its_conditions_do() {
        let text = rules_with_conditions(named("Weighted Net")).join("\n");
        for condition in ["Rooted", "Exposed"] {
            assert!(
                text.contains(&format!(
                    "\n{condition}: {}",
                    named(condition).rules(shown_edition())[0]
                )),
                "{text}"
            );
        }
        assert!(conditions_explained(named("Potion of Healing")).is_empty());
    }
}
