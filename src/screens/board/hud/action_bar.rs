use emberdeep_rules::{Action, Icon};
use leptos::{ev, prelude::*};

use super::aiming::Aiming;
use super::second_die;
use crate::components::art::Art;
use crate::screens::board::frame::use_framing;
use crate::screens::board::model::hand::{self, ActionState, SHOVE_ICON};
use crate::screens::board::model::input::{Input, Sheet};
use crate::screens::board::model::joint;
use crate::screens::board::state::use_board;

/// The active hero's four powers and their pack. A mouse strikes without selecting, so a desk has Attack, Shove
/// and the second die too.
#[component]
pub fn ActionBar() -> impl IntoView {
    let (board, framing) = (use_board(), use_framing());
    let hero = board.model(|situation| situation.view.active());
    let powers = board.model(hand::powers);
    let has_die = board.model(|situation| situation.view.edition().second_die_cost().is_some());
    let card = move |(number, action, cost): (usize, Action, i32)| {
        let state =
            board.selection_model(move |situation, it| hand::action_state(situation, it, action));
        let (icon, name, key) = (action.icon(), action.name(), number.to_string());
        view! { <ActionButton input=Input::Arm(action) icon name key cost state /> }
    };
    let shove = move || {
        let state = board.selection_model(hand::shove_state);
        view! { <ActionButton input=Input::Shove icon=SHOVE_ICON name="Shove" key="S".into() cost=0 state /> }
    };
    view! {
        <div class="actions" role="group" aria-label="Actions" data-hero=move || hero.get().key()>
            <Show when=move || framing.is_desk()>{shove()} {card((1, Action::Attack, 0))}</Show>
            <For each=move || powers.get() key=|power| *power children=card />
            <PackButton />
            {move || (framing.is_desk() && has_die.get()).then(|| second_die::switch(board, "action"))}
        </div>
    }
}

#[component]
fn ActionButton(
    input: Input,
    icon: Icon,
    name: &'static str,
    key: String,
    cost: i32,
    state: Memo<ActionState>,
) -> impl IntoView {
    let board = use_board();
    let kind = if matches!(input, Input::Arm(Action::Power(_))) { "power" } else { "basic" };
    let aiming = Aiming::new(board);
    let grab = move |event: ev::PointerEvent| {
        if event.button() == 0 && state.try_get_untracked().is_some_and(|it| it.obstacle.is_none())
        {
            aiming.down(&event);
        }
    };
    let hover = move |event: ev::PointerEvent| {
        let Input::Arm(action) = input else { return };
        if !aiming.moved(&event, action) && event.pointer_type() == "mouse" {
            board.send(Input::HoverAction(action));
        }
    };
    let press = move |click: ev::MouseEvent| {
        if aiming.is_press(&click) {
            board.send(input);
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
            class:action--mastered=move || state.get().is_mastered
            aria-pressed=move || state.get().is_armed.to_string()
            aria-disabled=move || state.get().obstacle.map(|_| "true")
            aria-description=move || state.get().obstacle
            aria-keyshortcuts=key.clone()
            data-key=key
            on:click=press
            on:pointerdown=grab
            on:pointermove=hover
            on:pointerup=move |event| aiming.up(&event)
            on:pointercancel=move |_| aiming.cancel()
            on:pointerleave=move |_| board.send(Input::Unhover)
        >
            <Art icon class="action__art" lit=true />
            <span class="action__name">{name}</span>
            {cost}
        </button>
    }
}

#[component]
fn PackButton() -> impl IntoView {
    let board = use_board();
    let state = board.selection_model(hand::pack_state);
    let has_joint_move = board.model(|situation| joint::ready(situation).next().is_some());
    let description = move || {
        let usable =
            Some(state.get().0).filter(|usable| *usable > 0).map(|it| format!("{it} to use"));
        let notes = [usable, has_joint_move.get().then(|| "A joint move is ready".into())];
        notes.into_iter().flatten().reduce(|one, other| format!("{one}. {other}"))
    };
    let usable = move || Some(state.get().0).filter(|usable| *usable > 0);
    view! {
        <button
            type="button"
            class="action action--pack"
            class:action--advised=move || state.get().1
            class:action--joint=has_joint_move
            aria-label="Pack"
            aria-description=description
            on:click=move |_| board.send(Input::Open(Sheet::Pack))
        >
            <Art icon=Icon("knapsack") class="action__art" lit=true />
            <span class="action__name">"Pack"</span>
            {move || usable().map(|usable| view! { <span class="action__cost">{usable}</span> })}
        </button>
    }
}
