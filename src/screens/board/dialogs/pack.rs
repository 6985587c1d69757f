use emberdeep_rules::{Action, Card};
use leptos::prelude::*;

use super::inventory_panel::InventoryPanel;
use super::joint_moves;
use crate::components::dialog::Dialog;
use crate::screens::board::entry::Entry;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::speech;
use crate::screens::board::state::Board;

/// What the active hero could use now, and then all that they carry. An item is readied here, and aimed on the board.
pub fn pack(board: Board, on_close: Callback<()>) -> impl IntoView {
    let situation = board.situation();
    let hero = situation.hero(situation.view.active())?;
    let belt = situation.view.record(hero.id)?.belt();
    let mut actions: Vec<_> = situation.actions.iter().collect();
    actions.sort_by_key(|sheet| situation.obstacle(sheet.action).is_some());
    let usable = actions.into_iter().filter_map(|sheet| {
        let Action::Item(card) = sheet.action else { return None };
        let obstacle = situation.obstacle(sheet.action);
        let copies =
            belt.iter().find(|(held, _)| *held == card).map(|(_, copies)| format!("×{copies}"));
        let rules = speech::rules(&situation, Card::Treasure(card));
        // A belt has no other row that says what its cards do.
        let text = match obstacle {
            Some(obstacle) if copies.is_some() => format!("{obstacle}. {rules}"),
            Some(obstacle) => obstacle.to_string(),
            None => rules,
        };
        let ready = move || {
            on_close.run(());
            board.send(Input::Use(Action::Item(card)));
        };
        Some(view! {
            <Entry
                icon=card.icon()
                title=format!("Use {}", card.name())
                text
                tag=copies.unwrap_or_default()
                class="entry--item"
                attr:aria-disabled=obstacle.map(|_| "true")
                on_press=ready
            />
        })
    });
    let (usable, id) = (Some(usable.collect_view().into_any()), hero.id);
    let (above, belt_rows) = if belt.is_empty() { (usable, None) } else { (None, usable) };
    Some(view! {
        <Dialog title=format!("{}’s pack", hero.id.name()) class="dialog--sheet" on_close>
            <div class="entries">
                {joint_moves::entries(board, true, on_close)}
                {above}
                <InventoryPanel hero=id belt_rows />
                {joint_moves::entries(board, false, on_close)}
            </div>
        </Dialog>
    })
}
