//! The board's dialogs: the game's prompts, and the sheets that a player opens.

mod figures;
mod hoard;
mod inventory_panel;
mod joint_moves;
mod level_up_animation;
mod menu;
mod pack;
mod places;
mod prompts;
mod quest;
mod sums;
mod unasked;

use emberdeep_rules::{Figure, Prompt};
use leptos::prelude::*;

use super::model::input::Sheet;
use super::state::{Board, use_board};
use crate::platform::late::Late;

static SHEET: Late<fn(Board, Sheet) -> AnyView> = Late::new();
static PROMPT: Late<fn(Board) -> AnyView> = Late::new();
static LEVEL_UP: Late<fn(Prompt) -> AnyView> = Late::new();

pub fn link() {
    LEVEL_UP.fill(level_up_animation::in_passing);
    SHEET.fill(sheet);
    PROMPT.fill(|board| prompts::ask(board).into_any());
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let board = use_board();
    // Counted, so that one prompt never reuses the dialog of the one before it.
    let asked = Memo::new(move |last: Option<&Option<u32>>| {
        let situation = board.situation();
        let is_asking = !situation.is_animating
            && !matches!(situation.prompt, None | Some(Prompt::Turn(_) | Prompt::Over(_)));
        is_asking.then(|| last.copied().flatten().map_or(0, |count| count.wrapping_add(1)))
    });
    let show = move |open| SHEET.view(move |draw| draw(board, open));
    let met = StoredValue::new(None);
    let ask = move |_| {
        let is_given = untrack(|| unasked::give_unasked(board, met));
        (!is_given).then(|| PROMPT.view(move |draw| draw(board)))
    };
    view! {
        <For each=move || board.sheets() key=|sheet| *sheet children=show />
        <For each=move || asked.get() key=|count| *count children=ask />
        {move || board.controller.company.level_up.get().map(|news| LEVEL_UP.view(move |draw| draw(news.clone())))}
    }
}

fn sheet(board: Board, sheet: Sheet) -> AnyView {
    let close = Callback::new(move |()| board.close(sheet));
    match sheet {
        Sheet::Menu => menu::menu(board, close).into_any(),
        Sheet::Retreat => menu::retreat(board, close).into_any(),
        Sheet::Log => quest::log(board, close).into_any(),
        Sheet::Quest => quest::quest(board, close).into_any(),
        Sheet::Places => places::places(board, close).into_any(),
        Sheet::Pack => pack::pack(board, close).into_any(),
        Sheet::Sums => sums::sums(board, close).into_any(),
        Sheet::Figure(Figure::Hero(hero)) => figures::hero(board, hero, close).into_any(),
        Sheet::Figure(Figure::Monster(serial)) => figures::monster(board, serial, close).into_any(),
    }
}
