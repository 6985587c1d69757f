use leptos::prelude::*;

use crate::screens::board::model::meters::{Dread, Pip, Villain};
use crate::screens::board::state::use_board;

/// One of the status bar's counters. Its reading is text, since it is part of a button's name.
#[component]
pub fn DreadMeter() -> impl IntoView {
    let dread = use_board().model(Dread::of);
    let reading = use_board().model(|situation| situation.view.words().dread_reading());
    let pip = |pip| {
        let class = match pip {
            Pip::Full => "dread__pip dread__pip--full",
            Pip::Coming => "dread__pip dread__pip--coming",
            Pip::Empty => "dread__pip",
        };
        view! { <span class=class></span> }
    };
    move || {
        let dread = dread.get()?;
        Some(view! {
            <span class="counter dread" class=("dread--imminent", dread.is_imminent()) title="Dread">
                <span class="counter__name">"Dread "</span>
                <span class="dread__pips">{dread.pips().map(pip).collect_view()}</span>
                <span class="visually-hidden" data-testid="dread">
                    {reading}
                </span>
            </span>
        })
    }
}

/// The status row's lower edge. The figures are on the villain's place in the turn order.
#[component]
pub fn VillainBar() -> impl IntoView {
    let villain = use_board().model(Villain::of);
    let now = move || villain.get().unwrap_or_default();
    view! {
        <Show when=move || villain.read().is_some()>
            <div
                class="villain-bar"
                class=("villain-bar--enraged", move || now().is_enraged)
                role="meter"
                aria-label=move || now().name
                aria-valuenow=move || now().percent().to_string()
                aria-valuetext=move || now().reading()
                style=move || format!("--full:{}%", now().percent())
            ></div>
        </Show>
    }
}
