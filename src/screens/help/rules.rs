use emberdeep_rules::Topic;
use leptos::prelude::*;

use crate::components::art::Art;

/// The first topic is open, or all of them if they `are_found` by a search.
pub fn sections(topics: Vec<Topic>, are_found: bool) -> impl IntoView {
    let section = move |(index, Topic { icon, title, text })| {
        view! {
            <details class="help__section" open=are_found || index == 0>
                <summary class="help__summary">
                    <Art icon />
                    {title}
                </summary>
                <div class="help__text">
                    {text.lines().map(|line| view! { <p>{line.to_owned()}</p> }).collect_view()}
                </div>
            </details>
        }
    };
    topics.into_iter().enumerate().map(section).collect_view()
}
