//! What an adventure leaves the campaign.

use emberdeep_rules::{Card, Playthrough, Spoils, TreasureId};
use leptos::prelude::*;

use crate::components::feats::FeatList;
use crate::components::inspect::CardChip;
use crate::widgets::winnings::Winnings;

pub fn spoils_list(playthrough: &Playthrough, spoils: Spoils, won: bool) -> AnyView {
    let lines = playthrough.winnings();
    let treasure = (!spoils.treasure.is_empty()).then(|| treasure(&spoils.treasure, won));
    let feats = (!spoils.feats.is_empty()).then(|| {
        view! {
            <h2 class="eyebrow">"Feats done"</h2>
            <FeatList feats=spoils.feats />
        }
    });
    view! {
        <Winnings lines />
        {feats}
        {treasure}
    }
    .into_any()
}

fn treasure(found: &[TreasureId], won: bool) -> impl IntoView + use<> {
    let chip = |card| {
        let copies = found.iter().filter(|it| **it == card).count();
        (copies > 0).then(|| view! { <li><CardChip card=Card::Treasure(card) copies /></li> })
    };
    let chips: Vec<_> = TreasureId::all().filter_map(chip).collect();
    view! {
        <h2 class="eyebrow">{if won { "Treasure kept" } else { "Treasure lost" }}</h2>
        <ul class="card-chips">{chips}</ul>
    }
}
