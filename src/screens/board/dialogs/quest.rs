//! Sheets about the adventure as a whole.

use leptos::prelude::*;

use crate::components::dialog::Dialog;
use crate::screens::board::entry::Facts;
use crate::screens::board::model::{meters, sheets};
use crate::screens::board::state::Board;

pub fn quest(board: Board, on_close: Callback<()>) -> impl IntoView {
    let situation = board.situation();
    let (title, mut facts) = (situation.view.quest().title(), sheets::quest(&situation));
    facts.extend(meters::dread_fact(&situation));
    facts.extend(board.controller.campaign().read_untracked().iter().flat_map(sheets::feats));
    view! {
        <Dialog title on_close>
            <Facts facts />
        </Dialog>
    }
}

pub fn log(board: Board, on_close: Callback<()>) -> impl IntoView {
    let log = board.stage.log.get();
    let lines = log.into_iter().rev().map(|(_, line)| view! { <li class="log__line">{line}</li> });
    view! {
        <Dialog title="Log" on_close>
            <p class="eyebrow">"Latest first"</p>
            <ol>{lines.collect_view()}</ol>
        </Dialog>
    }
}
