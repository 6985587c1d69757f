//! Sheets about the adventure as a whole.

use emberdeep_rules::Card;
use leptos::prelude::*;

use crate::components::dialog::Dialog;
use crate::screens::board::entry::Facts;
use crate::screens::board::model::sheets::{self, Fact};
use crate::screens::board::model::{meters, speech};
use crate::screens::board::state::Board;

pub fn quest(board: Board, on_close: Callback<()>) -> impl IntoView {
    let situation = board.situation();
    let (title, mut facts) = (situation.view.quest().title(), sheets::quest(&situation));
    facts.extend(meters::dread_fact(&situation));
    facts.extend(board.controller.playthrough().read_untracked().iter().flat_map(sheets::feats));
    view! {
        <Dialog title on_close>
            <Facts facts />
        </Dialog>
    }
}

pub fn log(board: Board, on_close: Callback<()>) -> impl IntoView {
    let log = board.stage.log.get();
    let lines = log.into_iter().rev().map(|(_, line)| view! { <li class="log__line">{line}</li> });
    // The line under the dungeon may have had to cut it short.
    let encounter = board.stage.encounter.get().map(|drawn| {
        let (card, situation) = (Card::Encounter(drawn.card), board.situation());
        let text =
            format!("{} {}", card.flavour().unwrap_or_default(), speech::rules(&situation, card));
        let conditions = speech::conditions_of(&situation, card, |_| true).join(" ");
        let fact = Fact {
            icon: card.icon(),
            title: card.name().into(),
            text: format!("{text} {conditions}"),
        };
        view! { <Facts facts=vec![fact] /> }
    });
    view! {
        <Dialog title="Log" class="dialog--sheet" on_close>
            {encounter}
            <p class="eyebrow">"Latest first"</p>
            <ol>{lines.collect_view()}</ol>
        </Dialog>
    }
}
