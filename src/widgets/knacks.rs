//! An attribute's two knacks, lit as far as its value has reached.

use emberdeep_rules::{Attribute, Knack};
use leptos::prelude::*;

use crate::components::art::Art;
use crate::components::card_text::shown_edition;

fn class(block: &str, knack: Knack, value: u8) -> String {
    if value >= knack.threshold() { format!("{block} {block}--held") } else { block.into() }
}

/// Their pictures, to stand either side of the value.
pub fn pips(attribute: Attribute, value: u8) -> AnyView {
    let pip = |knack: Knack| {
        view! { <span class=class("knack-pip", knack, value)><Art icon=knack.icon() /></span> }
    };
    let pips = shown_edition().knacks_of(attribute).into_iter().map(pip).collect_view();
    view! { <span class="attribute__knacks" aria-hidden="true">{pips}</span> }.into_any()
}

/// Their names, and what they do.
pub fn lines(attribute: Attribute, value: u8) -> AnyView {
    let edition = shown_edition();
    let line = |knack: Knack| {
        let state = if value >= knack.threshold() {
            "Has".into()
        } else {
            format!("At {}", knack.threshold())
        };
        view! {
            <span class=class("knack", knack, value)>
                <b>{format!(" {state}: {}. ", knack.name())}</b>
                {knack.text(edition)}
            </span>
        }
    };
    edition.knacks_of(attribute).into_iter().map(line).collect_view().into_any()
}
