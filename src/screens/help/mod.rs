//! The manual inside the game.

mod cards;
mod credits;
mod keys;
mod rules;
mod search;
mod together;

pub use credits::CreditsDialog;
use leptos::{ev, prelude::*};

use crate::components::inspect::card_chips;
use crate::components::{card_text::shown_edition, dialog::Dialog, segmented::Segmented};
use crate::play::use_controller;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Rules,
    Cards,
    Keys,
}

const TOPICS: [Topic; 3] = [Topic::Rules, Topic::Cards, Topic::Keys];

#[component]
pub fn HelpDialog(
    topic: Topic,
    shortcuts: keys::KeyList,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let chosen = RwSignal::new(topic as usize);
    let is_on_keys = Memo::new(move |_| TOPICS.get(chosen.get()) == Some(&Topic::Keys));
    let page = move || match is_on_keys.get() {
        true => view! { <keys::Shortcuts on_board=shortcuts /> }.into_any(),
        false => view! { <Reference chosen /> }.into_any(),
    };
    view! {
        <Dialog title="Help" on_close class="dialog--tall">
            <div class="stack">
                <Segmented
                    legend="Topic"
                    hide_legend=true
                    options=vec!["Rules", "Cards", "Keys"]
                    chosen
                    on_choose=move |index| chosen.set(index)
                />
                {page}
            </div>
        </Dialog>
    }
}

/// The rules or the cards, under one search of both.
#[component]
fn Reference(chosen: RwSignal<usize>) -> impl IntoView {
    let open = use_controller().playthrough();
    let is_expedition = open.read_untracked().as_ref().is_some_and(|it| it.expedition().is_some());
    let handbook = move || [shown_edition().handbook(is_expedition), together::topics()].concat();
    let typed = RwSignal::new(String::new());
    let found = Memo::new(move |_| {
        let typed = typed.read();
        let search = || (search::search_rules(handbook(), &typed), search::search(&typed));
        (!typed.trim().is_empty()).then(search)
    });
    let count = move || {
        let (rules, cards) = found.get()?;
        let rules: usize = rules.iter().map(|topic| topic.text.lines().count()).sum();
        Some(format!("Rules found: {rules}. Cards found: {}.", cards.len()))
    };
    let contents = move || match (found.get(), TOPICS.get(chosen.get()) == Some(&Topic::Cards)) {
        (Some((rules, cards)), true) => {
            (card_chips(&cards), rules::sections(rules, true)).into_any()
        }
        (Some((rules, cards)), false) => {
            (rules::sections(rules, true), card_chips(&cards)).into_any()
        }
        (None, true) => cards::groups().into_any(),
        (None, false) => rules::sections(handbook(), false).into_any(),
    };
    let clear_on_escape = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() && !typed.read_untracked().is_empty() {
            event.prevent_default();
            typed.set(String::new());
        }
    };
    view! {
        <input
            class="input"
            type="search"
            maxlength="40"
            aria-label="Search the rules and cards"
            placeholder="Search the rules and cards"
            prop:value=move || typed.get()
            on:input=move |event| typed.set(event_target_value(&event))
            on:keydown=clear_on_escape
        />
        <div class="help__sections">
            <p class="note help__count" role="status">
                {count}
            </p>
            {contents}
        </div>
    }
}
