//! The board's dialogs: the game's prompts, and the sheets that a player opens.

mod entry;
mod hero_sheet;
mod menu;
mod prompts;
mod quest;
mod targets;

use leptos::prelude::*;

use super::aim::{Sheet, use_aim};
use super::table::use_table;
use crate::components::keyed::Keyed;
pub use entry::Entry;

#[component]
pub fn Dialogs() -> impl IntoView {
    let (table, aim) = (use_table(), use_aim());
    let close = Callback::new(move |()| {
        aim.sheet.try_set(None);
    });
    let open = Memo::new(move |_| aim.sheet.get());
    let sheet = move |sheet| match sheet {
        Sheet::Menu => menu::menu(close).into_any(),
        Sheet::Retreat => menu::retreat(close).into_any(),
        Sheet::Log => quest::log(close).into_any(),
        Sheet::Quest => quest::quest(close).into_any(),
        Sheet::Targets => targets::targets(close).into_any(),
        Sheet::Hero(hero) => hero_sheet::hero_sheet(hero, close).into_any(),
    };
    // Keyed, so that one dialog never reuses the element of the one before it.
    let asked = Memo::new(move |asked: Option<&(u32, _)>| {
        table.options.track();
        (asked.map_or(0, |(count, _)| count.wrapping_add(1)), table.prompt.get())
    });
    view! {
        <Keyed
            each=move || open.get()
            key=|sheet| *sheet
            children=move |open| untrack(|| sheet(open))
        />
        <Keyed
            each=move || [asked.get()]
            key=|(count, _)| *count
            children=|(_, prompt)| untrack(|| prompts::ask(prompt?))
        />
    }
}
