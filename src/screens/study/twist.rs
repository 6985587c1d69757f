use emberdeep_rules::{AdventureId, Card};
use leptos::prelude::*;

use crate::components::card_text::conditions_explained;
use crate::platform::late::late;

/// The twist, and what the conditions that it gives do.
type Words = (String, Vec<String>);

/// An adventure's twist, as lines of its briefing.
#[component]
pub fn Twist(adventure: AdventureId) -> impl IntoView {
    let words = RwSignal::new(Words::default());
    if AdventureId::all().next() == Some(adventure) {
        words.set(opening_words());
    } else {
        late!(Reader, words_for as fn(AdventureId) -> Words)
            .then(move |words_for| words.set(words_for(adventure)));
    }
    move || {
        let (twist, notes) = Some(words.get()).filter(|(twist, _)| !twist.is_empty())?;
        let note = |line| view! { <span class="condition-note">{line}</span> };
        Some(view! {
            <p class="briefing__term">
                <b class="eyebrow briefing__label">"Twist "</b>
                {twist}
            </p>
            {notes.into_iter().map(note).collect_view()}
        })
    }
}

fn words_for(adventure: AdventureId) -> Words {
    let card = Card::Adventure(adventure);
    (card.rules().join(" "), conditions_explained(card))
}

/// Written out, since nothing else in a first visit needs the large part of the rules that words cards.
fn opening_words() -> Words {
    let twist = "After a monster is in a collision, it becomes Exposed.";
    let note = "Exposed: −4 AC. Ends after the bearer is hit.";
    (twist.into(), vec![note.into()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_opening_twist_is_written_out_as_the_rules_word_it() {
        assert_eq!(opening_words(), words_for(AdventureId::all().next().unwrap()));
    }
}
