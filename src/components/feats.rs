use emberdeep_rules::Feat;
use leptos::prelude::*;

use super::gold::Gold;

/// What each feat asks and pays, with a full star for those that are done.
#[component]
pub fn FeatList(feats: Vec<Feat>) -> impl IntoView {
    let row = |Feat { name, text, gold, done, unlocks, .. }| {
        let unlocks = unlocks.map(|card| format!(" Unlocks {}.", card.name()));
        let state = if done { "Done" } else { "Not done" };
        view! {
            <li class="feat">
                <span class="feat__star" data-done=done role="img" aria-label=state></span>
                <span class="feat__text">
                    <b>{name}". "</b>
                    {text}
                    {unlocks}
                </span>
                <Gold amount=gold />
            </li>
        }
    };
    (!feats.is_empty()).then(|| {
        view! {
            <ul class="feats" aria-label="Feats">
                {feats.into_iter().map(row).collect_view()}
            </ul>
        }
    })
}
