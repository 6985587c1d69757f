use emberdeep_rules::Icon;
use leptos::{ev, prelude::*};

use crate::components::button::{Button, Tone};
use crate::screens::board::camera::{ZOOM_STEP, use_camera};
use crate::screens::board::model::hand::{self, Turn};
use crate::screens::board::model::input::{Input, Sheet};
use crate::screens::board::model::speech::counted;
use crate::screens::board::state::use_board;
use crate::storage::SaveStatus;

#[component]
pub fn TurnControls() -> impl IntoView {
    let board = use_board();
    let turn = board.model(hand::turn);
    let is_due = board.selection_model(hand::is_end_due);
    let has_hint = board.selection_model(|_, selection| selection.hint.is_some());
    let blocked = move |why: fn(&Turn) -> Option<&'static str>| {
        Signal::derive(move || why(&turn.read()).map(String::from))
    };
    // The second half of a double tap would end the next hero's turn too.
    let once = |event: ev::MouseEvent| {
        if event.detail() > 1 {
            event.stop_propagation();
        }
    };
    view! {
        <div class="turn">
            <p class="turn__budget" data-testid="turn" data-hero=move || turn.read().hero.key()>
                <b class="turn__hero">{move || turn.read().hero.name()}</b>
                <span class="turn__left" class:turn__left--spent=move || turn.read().steps_left == 0>
                    {move || counted(turn.read().steps_left, "step")}
                </span>
                <span class="turn__left" class:turn__left--spent=move || turn.read().actions_left == 0>
                    {move || counted(turn.read().actions_left, "action")}
                </span>
                <SaveStatus />
            </p>
            <p class="visually-hidden">{move || turn.read().order.clone()}</p>
            <p class="visually-hidden">{move || toll_warning(turn.read().toll)}</p>
            <Button
                icon=Icon("anticlockwise-rotation")
                class="turn__aside"
                blocked=blocked(|turn| turn.why_no_undo)
                on_press=move || board.send(Input::Undo)
            >
                "Undo"
            </Button>
            <Button
                icon=Icon("crystal-ball")
                class="turn__aside turn__hint"
                blocked=blocked(|turn| turn.why_no_hint)
                on_press=move || board.send(Input::Hint)
            >
                {move || if has_hint.get() { "Play hint" } else { "Hint" }}
            </Button>
            <div
                class="turn__end"
                class:turn__end--due=is_due
                class:turn__end--explores=move || turn.read().explores
                data-toll=move || Some(turn.read().toll).filter(|toll| *toll > 0)
                style:--toll=move || turn.read().toll.to_string()
                on:click:capture=once
            >
                <Button
                    tone=Tone::Primary
                    icon=Icon("sands-of-time")
                    blocked=blocked(|turn| turn.why_no_end)
                    on_press=move || board.send(Input::EndTurn)
                >
                    "End turn"
                </Button>
            </div>
        </div>
    }
}

fn toll_warning(toll: i32) -> Option<String> {
    (toll > 0).then(|| format!("A mark will land on the party for {toll} damage"))
}

/// The camera's buttons, and the list that stands in for looking at the board.
#[component]
pub fn ViewControls() -> impl IntoView {
    let (board, camera) = (use_board(), use_camera());
    view! {
        <div class="view-controls" data-any-time data-cover>
            <Button
                icon=Icon("bullseye")
                label="Targets and places"
                on_press=move || board.send(Input::Open(Sheet::Places))
            />
            <Button icon=Icon("position-marker") label="Centre on hero" on_press=move || camera.recentre() />
            <Button
                label="Zoom in"
                class="view-controls__zoom view-controls__zoom--in"
                on_press=move || camera.zoom_by(ZOOM_STEP, (0.0, 0.0))
            />
            <Button
                label="Zoom out"
                class="view-controls__zoom"
                on_press=move || camera.zoom_by(1.0 / ZOOM_STEP, (0.0, 0.0))
            />
        </div>
    }
}
