use emberdeep_rules::{Card, TreasureId};
use leptos::prelude::*;

use super::card_frame::CardFrame;

/// A treasure's name, picture, type and description, with a star for each tier.
#[component]
pub fn TreasureCard(card: TreasureId) -> impl IntoView {
    let stars = (0..card.tier())
        .map(|_| view! { <span class="treasure-card__star"></span> })
        .collect_view();
    view! {
        <div class="treasure-card" data-testid="treasure-card">
            <CardFrame card=Card::Treasure(card)>
                <span
                    class="treasure-card__tier"
                    role="img"
                    aria-label=format!("Tier {}", card.tier())
                >
                    {stars}
                </span>
            </CardFrame>
        </div>
    }
}
