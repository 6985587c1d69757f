//! The part of the screen that pans and zooms.

mod company;
mod effects;
mod features;
mod gestures;
mod guides;
mod landmarks;
mod marks;
mod scenery;
mod signs;
mod tokens;

use emberdeep_rules::{Square, Theme};
use leptos::prelude::*;

use self::gestures::Gestures;
use super::camera::{Camera, use_camera};
use super::model::{attention, speech};
use super::state::{Board, use_board};
use super::terrain::Terrain;
use crate::platform::resize;

#[component]
pub fn Dungeon(theme: Theme) -> impl IntoView {
    let (board, camera) = (use_board(), use_camera());
    let gestures = Gestures::new(board, camera);
    direct(board, camera);
    let under_cursor = board
        .selection_model(|situation, selection| Some(speech::square(situation, selection.cursor?)));

    view! {
        <div
            class="dungeon"
            data-testid="board"
            data-focus-home
            role="application"
            aria-label="Dungeon. Arrow keys move the cursor, Enter acts, I inspects, T lists targets."
            tabindex="0"
            node_ref=camera.viewport
            on:pointerdown=move |event| gestures.down(&event)
            on:pointermove=move |event| gestures.moved(&event)
            on:pointerup=move |event| gestures.up(&event)
            on:pointercancel=move |event| gestures.cancel(&event)
            on:pointerleave=move |event| gestures.left(&event)
            on:wheel=move |event| gestures.wheel(&event)
            on:click=move |event| gestures.click(&event)
            on:contextmenu=move |event| gestures.inspect(&event)
        >
            <div class="dungeon__world" node_ref=camera.world style=move || camera.style()>
                <Terrain theme />
                <guides::Goal />
                <marks::Marks />
                <features::Features />
                <signs::Signs />
                <guides::Reachable />
                <guides::Trails />
                <guides::Posts />
                <tokens::Tokens />
                <marks::PushPreview />
                <guides::Pointers />
                <company::Company />
                <effects::Effects />
            </div>
            <landmarks::Landmarks />
        </div>
        <p class="visually-hidden" aria-live="polite" data-testid="cursor">
            {under_cursor}
        </p>
    }
}

/// Keeps the camera on the action. It never moves between a preview and its confirmation.
fn direct(board: Board, camera: Camera) {
    let stage = board.stage;
    let resized = move || {
        if let Some(is_waiting) = board.peek(|_, selection| selection.picked.is_some()) {
            camera.resize(is_waiting);
        }
    };
    Effect::new(move || {
        if let Some(viewport) = camera.viewport.get() {
            resize::watch(&[&viewport], resized);
        }
    });

    let shot =
        board.model(move |situation| attention::shot(situation, stage.event.read().as_ref()));
    let scene = board.model(move |situation| {
        attention::scene(situation, stage.event.read().as_ref(), stage.walker.get())
    });
    Effect::new(move || match shot.get() {
        Some(shot) => camera.stage(&shot),
        None => camera.follow(&scene.get()),
    });

    let sought = board.selection_model(attention::sought);
    let is_waiting = board.selection_model(|_, selection| selection.picked.is_some());
    let is_measured = Memo::new(move |_| camera.is_measured());
    Effect::new(move |last: Option<(Vec<Square>, bool)>| {
        let (squares, is_waiting) = (sought.get(), is_waiting.get());
        let is_due =
            last.is_none_or(|(shown, was_waiting)| !is_waiting || !was_waiting && shown != squares);
        if is_measured.get() && is_due {
            camera.show(&squares);
        }
        (squares, is_waiting)
    });
}
