//! Sheets about the adventure as a whole.

use emberdeep_rules::{CANCEL_COST, Card, Icon, LEVEL_UP_COST};
use leptos::prelude::*;

use crate::components::{art::Art, dialog::Dialog};
use crate::screens::board::speech::counted;
use crate::screens::board::table::use_table;

/// The objective, the twist, and what the counters in the status bar mean.
pub fn quest(on_close: Callback<()>) -> impl IntoView {
    let table = use_table();
    let quest = table.controller.with_game(|game| game.quest())?;
    let adventure = quest.adventure();
    let facts = table.read(|view| {
        let xp = format!(
            "Won from monsters. With {LEVEL_UP_COST}, a natural 20 levels a hero up; \
             {CANCEL_COST} cancels an encounter."
        );
        let surges = "A fallen hero spends one to stand up. With none left, the adventure is lost.";
        let torch = format!("{} of torchlight", counted(view.torch(), "turn"));
        let twist = Card::Adventure(adventure).rules().join(" ");
        let mut facts = vec![
            (adventure.icon(), view.objective().to_string(), adventure.goal()),
            (Icon("scroll-unfurled"), "The twist".into(), twist),
            (Icon("round-star"), format!("{} XP", view.xp()), xp),
            (Icon("heart-plus"), counted(view.surges(), "healing surge"), surges.into()),
            (Icon("torch"), torch, "When it runs out, the darkness hurts.".into()),
        ];
        facts.retain(|(.., text)| !text.is_empty());
        let environment = view.environment().map(Card::Encounter);
        facts.extend(
            environment.map(|card| (card.icon(), card.name().into(), card.rules().join(" "))),
        );
        facts
    });
    let fact = |(icon, title, text): (Icon, String, String)| {
        view! {
            <li class="entry entry--plain">
                <span class="entry__medal">
                    <Art icon />
                </span>
                <span class="entry__title">{title}</span>
                <span class="entry__text">{text}</span>
            </li>
        }
    };
    Some(view! {
        <Dialog title=quest.title() on_close>
            <ul class="entries">{facts.into_iter().map(fact).collect_view()}</ul>
        </Dialog>
    })
}

pub fn log(on_close: Callback<()>) -> impl IntoView {
    let log = use_table().stage.log.get();
    let lines = log.into_iter().rev().map(|(_, line)| view! { <li class="log__line">{line}</li> });
    view! {
        <Dialog title="Log" on_close>
            <p class="eyebrow">"Latest first"</p>
            <ol>{lines.collect_view()}</ol>
        </Dialog>
    }
}
