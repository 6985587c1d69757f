use emberdeep_rules::{Card, TreasureId};
use leptos::prelude::*;

use super::card_frame::CardFrame;
use super::card_text::shown_edition;

/// A treasure's name, picture, type and description, with a star for each tier, or a relic's jewel.
#[component]
pub fn TreasureCard(card: TreasureId) -> impl IntoView {
    let (rank, stars) = match card.is_relic() {
        true => ("Relic".to_owned(), 1),
        false => (format!("Tier {}", shown_edition().tier(card)), shown_edition().tier(card)),
    };
    let stars =
        (0..stars).map(|_| view! { <span class="treasure-card__star"></span> }).collect_view();
    view! {
        <div class="treasure-card" data-testid="treasure-card">
            <CardFrame card=Card::Treasure(card)>
                <span class="treasure-card__tier" role="img" aria-label=rank>
                    {stars}
                </span>
            </CardFrame>
        </div>
    }
}
