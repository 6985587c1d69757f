use emberdeep_rules::Action;
use leptos::{ev, html, prelude::*};

use super::extras::Extras;
use crate::components::{art::Art, keyed::Keyed};
use crate::screens::board::model::hand;
use crate::screens::board::model::input::Input;
use crate::screens::board::state::use_board;

/// The active hero's attack, powers and usable items.
#[component]
pub fn ActionBar() -> impl IntoView {
    let board = use_board();
    let hero = board.model(|situation| situation.view.active());
    let slots = board.model(|situation| {
        let actions = situation.actions.iter().map(|sheet| (sheet.action, sheet.cost));
        (1_usize..).zip(actions).collect::<Vec<_>>()
    });
    let button = |(slot, (action, cost))| view! { <ActionButton slot_number=slot action cost /> };
    // Each hero's turn starts at the first button, wherever the last hero left the bar.
    let bar = NodeRef::<html::Div>::new();
    Effect::new(move || {
        hero.track();
        if let Some(bar) = bar.get_untracked() {
            bar.scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    view! {
        <div class="actions" node_ref=bar role="group" aria-label="Actions" data-hero=move || hero.get().key()>
            <Extras />
            <Keyed each=move || slots.get() key=|slot| *slot children=button />
        </div>
    }
}

#[component]
fn ActionButton(slot_number: usize, action: Action, cost: i32) -> impl IntoView {
    let board = use_board();
    let state = board.selection_model(move |situation, selection| {
        hand::action_state(situation, selection, action)
    });
    let kind = match action {
        Action::Attack => "attack",
        Action::Power(_) => "power",
        Action::Item(_) => "item",
    };
    let shortcut = (slot_number < 10).then(|| slot_number.to_string());
    let hover = move |event: ev::PointerEvent| {
        if event.pointer_type() == "mouse" {
            board.send(Input::HoverAction(action));
        }
    };
    let cost = (cost > 0).then(|| {
        view! { <span class="action__cost">{cost}<span class="visually-hidden">" mana"</span></span> }
    });
    view! {
        <button
            type="button"
            class=format!("action action--{kind}")
            class:action--advised=move || state.get().is_advised
            aria-pressed=move || state.get().is_armed.to_string()
            aria-disabled=move || state.get().obstacle.map(|_| "true")
            aria-description=move || state.get().obstacle
            aria-keyshortcuts=shortcut.clone()
            data-key=shortcut
            on:click=move |_| board.send(Input::Arm(action))
            on:pointermove=hover
            on:pointerleave=move |_| board.send(Input::Unhover)
        >
            <Art icon=action.icon() class="action__art" lit=true />
            <span class="action__name">{action.name()}</span>
            {cost}
        </button>
    }
}
