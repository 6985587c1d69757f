use emberdeep_rules::Action;
use leptos::{ev, html, prelude::*};

use super::extras::Extras;
use crate::components::art::Art;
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
    let (row, bar) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    // `None` if every button fits, and else whether the bar has been scrolled to its end.
    let is_at_end = RwSignal::new(None);
    let measure = move || {
        let (row, bar) = (row.try_get_untracked()??, bar.try_get_untracked()??);
        let left = bar.scroll_width() - bar.client_width() - bar.scroll_left();
        let now = (bar.scroll_width() > row.client_width()).then_some(left < 4);
        (now != is_at_end.get_untracked()).then(|| is_at_end.set(now))
    };
    let scroll = move |x| {
        if let Some(Some(bar)) = bar.try_get_untracked() {
            bar.scroll_to_with_x_and_y(x, 0.0);
        }
    };
    let extras = board.selection_model(|situation, it| hand::extras(situation, it).len());
    Effect::new(move |last| {
        let (hero, _, _) = (hero.get(), slots.track(), extras.track());
        request_animation_frame(move || {
            // Each hero's turn starts at the first button, wherever the last hero left the bar.
            if last != Some(hero) {
                scroll(0.0);
            }
            measure();
        });
        hero
    });
    let listener = window_event_listener(ev::resize, move |_| _ = measure());
    on_cleanup(move || listener.remove());
    view! {
        <div class="actions-row" node_ref=row>
            <div
                class="actions"
                node_ref=bar
                role="group"
                aria-label="Actions"
                data-hero=move || hero.get().key()
                on:scroll=move |_| _ = measure()
            >
                <Extras />
                <For each=move || slots.get() key=|slot| *slot children=button />
            </div>
            <button
                type="button"
                class="actions-more"
                hidden=move || is_at_end.get().is_none()
                on:click=move |_| {
                    let (by, from) = bar.get_untracked().map_or((0, 0), |it| (it.client_width(), it.scroll_left()));
                    scroll(if is_at_end.get_untracked() == Some(true) { 0.0 } else { f64::from(from + by * 3 / 4) });
                }
                data-at-end=move || is_at_end.get() == Some(true)
            >
                {move || if is_at_end.get() == Some(true) { "Back" } else { "More" }}
            </button>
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
