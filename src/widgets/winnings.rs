use emberdeep_rules::Winning;
use leptos::prelude::*;

use crate::components::art::Art;

/// What a fight leaves the party, a line for each part.
#[component]
pub fn Winnings(lines: Vec<Winning>) -> impl IntoView {
    let line = |Winning { icon, text, detail }| {
        view! {
            <li class="result__gain">
                <Art icon />
                <span>{text}" "<span class="note">{detail}</span></span>
            </li>
        }
    };
    view! { <ul class="result__gains">{lines.into_iter().map(line).collect_view()}</ul> }
}
