use leptos::prelude::*;

use crate::board::aim::{Sheet, use_aim};
use crate::board::table::use_table;
use crate::components::keyed::Keyed;

/// As many of the latest lines as fit. Screen readers hear each as it is added.
#[component]
pub fn Log() -> impl IntoView {
    let (log, aim) = (use_table().stage.log, use_aim());
    view! {
        <div class="log" data-any-time>
            <h2 class="log__title">"Chronicle"</h2>
            <div class="log__lines" role="log" aria-label="Log" data-testid="log">
                <Keyed
                    each=move || log.get()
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
