use emberdeep_rules::Icon;
use leptos::prelude::*;

use super::spent_turn::end_spent_turns;
use crate::components::button::{Button, Tone};
use crate::overlays;
use crate::screens::board::camera::{ZOOM_STEP, use_camera};
use crate::screens::board::frame::use_framing;
use crate::screens::board::model::hand::{self, Turn};
use crate::screens::board::model::input::{Input, Sheet};
use crate::screens::board::state::use_board;
use crate::widgets::seats_button::SeatsButton;

#[component]
pub fn TurnControls() -> impl IntoView {
    let board = use_board();
    let turn = board.model(hand::turn);
    let is_due = board.selection_model(hand::is_end_due);
    let has_hint = board.selection_model(|_, selection| selection.hint.is_some());
    let blocked = move |why: fn(&Turn) -> Option<&'static str>| {
        Signal::derive(move || why(&turn.read()).map(String::from))
    };
    let has_just_ended = end_spent_turns(board);
    let why_no_end = Memo::new(move |_| {
        let why = has_just_ended.get().then_some("That turn has ended by itself");
        why.or(turn.read().why_no_end).map(String::from)
    });
    let look = move || match turn.read().toll + turn.read().surges_lost {
        _ if why_no_end.read().is_some() => "turn__end turn__end--blocked",
        1.. => "turn__end turn__end--costly",
        _ if is_due.get() => "turn__end turn__end--due",
        _ => "turn__end",
    };
    let end_turn = move || {
        board.send(Input::EndTurn);
        // The second half of a double tap would end the next hero's turn too.
        overlays::shield_tap();
    };
    view! {
        <div class="turn">
            <p class="visually-hidden" data-testid="turn" data-hero=move || turn.read().hero.key()>
                {move || format!("{}: {}", turn.read().hero.name(), turn.read().budget())}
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
                attr:data-harmless=move || !has_hint.get()
                on_press=move || board.send(Input::Hint)
            >
                {move || if has_hint.get() { "Play hint" } else { "Hint" }}
            </Button>
            <div class=look>
                <Button tone=Tone::Primary blocked=why_no_end on_press=end_turn>
                    "End turn"
                </Button>
                <p class="turn__budget" aria-hidden="true">
                    {move || turn.read().caption()}
                </p>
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
    let (board, camera, framing) = (use_board(), use_camera(), use_framing());
    let tone = Tone::Quiet;
    let zoom = move |label: &'static str, class, by| {
        view! { <Button tone label class on_press=move || camera.zoom_by(by, (0.0, 0.0)) /> }
    };
    view! {
        <div class="view-controls" data-any-time>
            <Button
                tone
                icon=Icon("bullseye")
                label="Targets and places"
                on_press=move || board.send(Input::Open(Sheet::Places))
            />
            <Button tone icon=Icon("position-marker") label="Centre on hero" on_press=move || camera.recentre() />
            <SeatsButton />
            <Show when=move || framing.is_desk()>
                {zoom("Zoom in", "view-controls__zoom view-controls__zoom--in", ZOOM_STEP)}
                {zoom("Zoom out", "view-controls__zoom", 1.0 / ZOOM_STEP)}
            </Show>
        </div>
    }
}
