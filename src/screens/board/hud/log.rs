use leptos::prelude::*;

use super::story::Story;
use crate::overlays;
use crate::screens::board::model::announcements::Narrator;
use crate::screens::board::model::input::{Input, Sheet};
use crate::screens::board::state::use_board;

/// Enough to fill the tallest screen.
const MOST_LINES: usize = 32;

/// As many of the latest lines as fit. They are spoken through the overlays, since a dialog or
/// `aria-busy` would silence a live region here.
#[component]
pub fn Log() -> impl IntoView {
    let board = use_board();
    let log = board.stage.log;
    let mut narrator = Narrator::new(&log.read_untracked());
    // A change of screen drops whatever is waiting to be spoken, so the first turn waits for it to end.
    let has_arrived = RwSignal::new(false);
    request_animation_frame(move || _ = has_arrived.try_set(true));
    Effect::new(move || {
        if has_arrived.get()
            && let Some(news) = narrator.news(&board.situation(), &log.read())
        {
            overlays::announce(&news);
        }
    });
    let latest = move || log.read().rchunks(MOST_LINES).next().unwrap_or_default().to_vec();
    view! {
        <Story />
        <div class="log" data-any-time>
            <h2 class="log__title">"Chronicle"</h2>
            <div class="log__lines" role="log" aria-live="off" aria-label="Log" data-testid="log">
                <For
                    each=latest
                    key=|(id, _)| *id
                    children=|(_, line)| view! { <p class="log__line">{line}</p> }
                />
            </div>
            <button
                type="button"
                class="log__open"
                aria-label="Read the log"
                on:click=move |_| board.send(Input::Open(Sheet::Log))
            ></button>
        </div>
    }
}
