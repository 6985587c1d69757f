use leptos::prelude::*;

use crate::overlays;
use crate::screens::board::model::announcements::Narrator;
use crate::screens::board::model::input::{Input, Sheet};
use crate::screens::board::state::use_board;
use crate::storage::SaveStatus;

/// Enough to fill the tallest screen.
const MOST_LINES: usize = 32;

/// How much of the log's place something else has taken.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Cover {
    None,
    Lines,
    /// A press still opens the log.
    Words,
    All,
}

/// As many of the latest lines as fit. They are spoken through the overlays, since a dialog or
/// `aria-busy` would silence a live region here.
#[component]
pub fn Log(
    /// What lies over the lines, which stay for a screen reader.
    cover: Memo<Cover>,
) -> impl IntoView {
    let board = use_board();
    let log = board.stage.log;
    let narrator = StoredValue::new(Narrator::new(&log.read_untracked()));
    // A change of screen drops whatever is waiting to be spoken, so the first turn waits for it to end.
    let has_arrived = RwSignal::new(false);
    request_animation_frame(move || _ = has_arrived.try_set(true));
    let is_over = move || board.controller.outcome().is_some();
    Effect::new(move || {
        if has_arrived.get()
            && !is_over()
            && let Some(news) = narrator.write_value().news(&board.situation(), &log.read())
        {
            overlays::announce(&news);
        }
    });
    // Likewise the last turn is told on the screen that follows.
    on_cleanup(move || {
        if untrack(is_over)
            && let Some(lines) = narrator.try_update_value(|it| it.untold(&log.read_untracked()))
        {
            request_animation_frame(move || overlays::announce(&lines.join(" ")));
        }
    });
    let latest = move || log.read().rchunks(MOST_LINES).next().unwrap_or_default().to_vec();
    let is_covered = move |by: Cover| move || cover.get() >= by;
    view! {
        <div class="log" class:is-covered=is_covered(Cover::All) data-any-time>
            <h2 class="log__title">"Chronicle"</h2>
            <div
                class="log__lines"
                class:is-covered=is_covered(Cover::Lines)
                role="log"
                aria-live="off"
                aria-label="Log"
                data-testid="log"
            >
                <For
                    each=latest
                    key=|(id, _)| *id
                    children=|(_, line)| view! { <p class="log__line">{line}</p> }
                />
            </div>
            <div class="log__saved" class:is-covered=is_covered(Cover::Words)>
                <SaveStatus />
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
