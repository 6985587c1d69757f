//! A card's mastery: what it would bring, or what it has brought.

use emberdeep_rules::{Card, Icon, Mastery};
use leptos::prelude::*;

use super::art::Art;
use super::card_text::shown_edition;

pub const MASTERY_ICON: Icon = Icon("laurels");

#[derive(Clone, Copy)]
struct Mastered(Callback<Card, bool>);

/// Has every card under the calling component show whether its hero has mastered it.
pub fn show_mastered(is_mastered: Callback<Card, bool>) {
    provide_context(Mastered(is_mastered));
}

pub fn is_mastered(card: Card) -> bool {
    use_context().is_some_and(|Mastered(ask)| untrack(|| ask.run(card)))
}

/// Nothing, for a card that has no mastery.
pub fn note(card: Card, is_held: bool) -> Option<AnyView> {
    let Mastery { name, text } = card.mastery(shown_edition())?;
    let of = if let Card::Hero(_) = card { "Basic attack. " } else { "" };
    let (class, state) = match is_held {
        true => ("mastery mastery--held", "Mastered"),
        false => ("mastery", "To master"),
    };
    let note = view! {
        <span class=class>
            <Art icon=MASTERY_ICON class="mastery__art" />
            <b>{format!("{state}: {name}. ")}</b>
            {format!("{of}{text}")}
        </span>
    };
    Some(note.into_any())
}
