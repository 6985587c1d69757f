use emberdeep_rules::{AdventureId, Card};
use leptos::prelude::*;

use crate::components::card_text::{conditions_explained, shown_edition};

/// An adventure's twist, and what the conditions that it gives do, as lines of its briefing.
#[component]
pub fn Twist(adventure: AdventureId) -> impl IntoView {
    let card = Card::Adventure(adventure);
    let twist = Some(card.rules(shown_edition()).join(" ")).filter(|twist| !twist.is_empty())?;
    let note = |line| view! { <span class="condition-note">{line}</span> };
    Some(view! {
        <p class="briefing__term">
            <b class="eyebrow briefing__label">"Twist "</b>
            {twist}
        </p>
        {conditions_explained(card).into_iter().map(note).collect_view()}
    })
}
