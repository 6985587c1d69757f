use emberdeep_rules::{Command, Icon};
use leptos::{ev, prelude::*};

use crate::components::button::{Button, Tone};
use crate::screens::board::aim::{Sheet, use_aim};
use crate::screens::board::dungeon::use_camera;
use crate::screens::board::speech::counted;
use crate::screens::board::table::use_table;
use crate::storage::SaveStatus;

#[component]
pub fn TurnControls() -> impl IntoView {
    let (table, aim) = (use_table(), use_aim());
    let unless = move |allowed: bool| (!allowed).then(|| aim.not_now().to_owned());
    let budget = Memo::new(move |_| table.read(|view| (view.steps_left(), view.has_action())));
    let explores = Memo::new(move |_| {
        table.is_turn()
            && table.read(|view| {
                table.active_square().is_some_and(|at| view.edge_squares().contains(&at))
            })
    });
    let is_due = move || {
        aim.advised() == Some(Command::EndTurn)
            || (table.offers(Command::EndTurn) && !budget.get().1)
    };
    // The second half of a double tap would end the next hero's turn too.
    let once = |event: ev::MouseEvent| {
        if event.detail() > 1 {
            event.stop_propagation();
        }
    };
    view! {
        <div class="turn">
            <p
                class="turn__budget"
                data-testid="turn"
                data-hero=move || table.active.get().map(|hero| hero.key())
            >
                <b class="turn__hero">{move || table.active.get().map(|hero| hero.name())}</b>
                <span class="turn__left" class:turn__left--spent=move || budget.get().0 == 0>
                    {move || counted(budget.get().0, "step")}
                </span>
                <span class="turn__left" class:turn__left--spent=move || !budget.get().1>
                    {move || if budget.get().1 { "1 action" } else { "0 actions" }}
                </span>
                <SaveStatus />
            </p>
            <Button
                icon=Icon("anticlockwise-rotation")
                class="turn__aside"
                blocked=Signal::derive(move || aim.why_no_undo().map(String::from))
                on_press=move || untrack(|| aim.undo())
            >
                "Undo"
            </Button>
            <Button
                icon=Icon("crystal-ball")
                class="turn__aside"
                blocked=Signal::derive(move || unless(table.is_turn()))
                on_press=move || untrack(|| aim.follow_hint())
            >
                {move || if aim.hint.read().is_some() { "Play hint" } else { "Hint" }}
            </Button>
            <div
                class="turn__end"
                class:turn__end--due=is_due
                class:turn__end--explores=explores
                on:click:capture=once
            >
                <Button
                    tone=Tone::Primary
                    icon=Icon("sands-of-time")
                    blocked=Signal::derive(move || unless(table.offers(Command::EndTurn)))
                    on_press=move || aim.play(Command::EndTurn)
                >
                    "End turn"
                </Button>
            </div>
        </div>
    }
}

/// The camera's buttons, and the list that stands in for looking at the board.
#[component]
pub fn ViewControls() -> impl IntoView {
    let (aim, camera) = (use_aim(), use_camera());
    view! {
        <div class="view-controls" data-any-time>
            <Button
                icon=Icon("bullseye")
                label="Targets and places"
                on_press=move || aim.sheet.set(Some(Sheet::Targets))
            />
            <Button
                icon=Icon("position-marker")
                label="Centre on hero"
                on_press=move || untrack(|| camera.recentre())
            />
            <Button
                label="Zoom in"
                class="view-controls__zoom view-controls__zoom--in"
                on_press=move || camera.zoom_by(1.2, (0.0, 0.0))
            />
            <Button
                label="Zoom out"
                class="view-controls__zoom"
                on_press=move || camera.zoom_by(1.0 / 1.2, (0.0, 0.0))
            />
        </div>
    }
}
