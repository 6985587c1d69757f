use emberdeep_rules::Icon;
use leptos::prelude::*;

use super::model::sheets::Fact;
use crate::components::art::Art;

/// A row to press in a list: a picture, a name and a line about it.
#[component]
pub fn Entry(
    icon: Icon,
    #[prop(into)] title: String,
    #[prop(into)] text: String,
    #[prop(optional, into)] tag: String,
    #[prop(optional)] class: &'static str,
    /// Marks a dialog's default action.
    #[prop(optional)]
    default: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("entry {class}")
            data-default=default
            on:click=move |_| {
                untrack(|| on_press.try_run(()));
            }
        >
            <span class="entry__medal">
                <Art icon />
            </span>
            <span class="entry__title">{title}" "</span>
            <span class="entry__tag">{tag}" "</span>
            <span class="entry__text">{text}</span>
        </button>
    }
}

/// Rows that look like entries, but are only to be read.
#[component]
pub fn Facts(facts: Vec<Fact>) -> impl IntoView {
    let row = |Fact { icon, title, text }| {
        view! {
            <li class="entry entry--plain">
                <span class="entry__medal">
                    <Art icon />
                </span>
                <span class="entry__title">{title}" "</span>
                <span class="entry__text">{text}</span>
            </li>
        }
    };
    view! { <ul class="entries">{facts.into_iter().map(row).collect_view()}</ul> }
}

/// A preview's odds and the sums behind them.
#[component]
pub fn Sums(headline: Option<String>, details: Vec<String>) -> impl IntoView {
    view! {
        <div class="preview__sums">
            {headline.map(|line| view! { <p class="preview__headline">{line}</p> })}
            {details.into_iter().map(|line| view! { <p class="preview__detail">{line}</p> }).collect_view()}
        </div>
    }
}
