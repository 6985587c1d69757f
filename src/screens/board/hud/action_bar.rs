use emberdeep_rules::{Action, Command};
use leptos::prelude::*;

use crate::components::{art::Art, keyed::Keyed};
use crate::screens::board::aim::{Subject, use_aim};
use crate::screens::board::table::use_table;

/// The active hero's attack, powers and usable items.
#[component]
pub fn ActionBar() -> impl IntoView {
    let table = use_table();
    let slots = move || {
        let actions = table.actions.read();
        (1_usize..).zip(actions.iter().map(|sheet| (sheet.action, sheet.cost))).collect::<Vec<_>>()
    };
    let button = |(slot, (action, cost))| view! { <ActionButton slot_number=slot action cost /> };
    view! {
        <div
            class="actions"
            role="group"
            aria-label="Actions"
            data-hero=move || table.active.get().map(|hero| hero.key())
        >
            <Keyed each=slots key=|slot| *slot children=button />
        </div>
    }
}

#[component]
fn ActionButton(slot_number: usize, action: Action, cost: i32) -> impl IntoView {
    let aim = use_aim();
    let obstacle = Memo::new(move |_| aim.obstacle(action));
    let kind = match action {
        Action::Attack => "attack",
        Action::Power(_) => "power",
        Action::Item(_) => "item",
    };
    let shortcut = (slot_number < 10).then(|| slot_number.to_string());
    let hover = move |event: leptos::ev::PointerEvent| {
        let subject = Some(Subject::Action(action));
        if event.pointer_type() == "mouse" && aim.hovered.get_untracked() != subject {
            aim.hovered.set(subject);
        }
    };
    view! {
        <button
            type="button"
            class=format!("action action--{kind}")
            class:action--advised=move || {
                matches!(aim.advised(), Some(Command::Act(it, _)) if it == action)
            }
            aria-pressed=move || if aim.armed.get() == Some(action) { "true" } else { "false" }
            aria-disabled=move || obstacle.get().map(|_| "true")
            aria-description=obstacle
            aria-keyshortcuts=shortcut.clone()
            data-key=shortcut
            on:click=move |_| untrack(|| aim.arm(action))
            on:pointermove=hover
            on:pointerleave=move |_| {
                aim.hovered.try_set(None);
            }
        >
            <Art icon=action.icon() class="action__art" lit=true />
            <span class="action__name">{action.name()}</span>
            {(cost > 0)
                .then(|| {
                    view! {
                        <span class="action__cost">
                            {cost}<span class="visually-hidden">" mana"</span>
                        </span>
                    }
                })}
        </button>
    }
}
