use leptos::prelude::*;

use crate::components::keyed::Keyed;
use crate::screens::board::aim::{Sheet, use_aim};
use crate::screens::board::table::use_table;

/// Enough to fill the tallest screen.
const MOST_LINES: usize = 32;

/// As many of the latest lines as fit. Screen readers hear each as it is added.
#[component]
pub fn Log() -> impl IntoView {
    let (log, aim) = (use_table().stage.log, use_aim());
    let latest = move || log.read().rchunks(MOST_LINES).next().unwrap_or_default().to_vec();
    view! {
        <div class="log" data-any-time>
            <h2 class="log__title">"Chronicle"</h2>
            <div class="log__lines" role="log" aria-label="Log" data-testid="log">
                <Keyed
                    each=latest
                    key=|(id, _)| *id
                    children=|(_, line)| view! { <p class="log__line">{line}</p> }
                />
            </div>
            <button
                type="button"
                class="log__open"
                aria-label="Read the log"
                on:click=move |_| aim.sheet.set(Some(Sheet::Log))
            ></button>
        </div>
    }
}
