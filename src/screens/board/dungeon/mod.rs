//! The part of the screen that pans and zooms.

mod effects;
mod features;
mod gestures;
mod guides;
mod landmarks;
mod marks;
mod scenery;
mod signs;
mod tokens;

use emberdeep_rules::Theme;
use leptos::{ev, prelude::*};

use self::gestures::Gestures;
use super::camera::{Camera, use_camera};
use super::model::{attention, floor, speech};
use super::state::{Board, use_board};
use super::terrain::Terrain;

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
            on:pointercancel=move |event| gestures.up(&event)
            on:pointerleave=move |event| gestures.left(&event)
            on:wheel=move |event| gestures.wheel(&event)
            on:click=move |event| gestures.click(&event)
            on:contextmenu=move |event| gestures.inspect(&event)
        >
            <div class="dungeon__world" style=move || camera.style()>
                <Terrain theme />
                <guides::Goal />
                <marks::Marks />
                <features::Features />
                <signs::Signs />
                <guides::Reachable />
                <guides::Trails />
                <tokens::Tokens />
                <marks::PushPreview />
                <guides::Pointers />
                <effects::Effects />
            </div>
            <landmarks::Landmarks />
        </div>
        <p class="visually-hidden" aria-live="polite" data-testid="cursor">
            {under_cursor}
        </p>
    }
}

/// Keeps the camera on the action, and what the player needs out from under the panels.
fn direct(board: Board, camera: Camera) {
    let stage = board.stage;
    let resized = Trigger::new();
    let listener = window_event_listener(ev::resize, move |_| resized.notify());
    on_cleanup(move || listener.remove());
    Effect::new(move || {
        resized.track();
        if camera.viewport.get().is_some() {
            camera.recentre();
        }
    });

    let scene = board.model(move |situation| {
        // Once a fight is framed, the camera holds still for it.
        if attention::stage(situation).is_some() {
            return Vec::new();
        }
        let mut scene =
            attention::scene(situation, stage.event.read().as_ref(), stage.walker.get());
        scene.extend(floor::beacon(situation, &Default::default()));
        scene
    });
    Effect::new(move || camera.follow(&scene.get()));
    let framed = board.model(attention::stage);
    Effect::new(move || {
        if let Some(squares) = framed.get() {
            camera.stage(&squares);
        }
    });

    let attention = board.selection_model(attention::attention);
    // Whatever changes which panels lie over the dungeon, or how much room it has.
    let panels = board.selection_model(move |situation, selection| {
        let notices = [stage.roll.read().is_some(), stage.encounter.read().is_some()];
        (notices, selection.picked, selection.hint.is_some(), situation.lesson)
    });
    Effect::new(move || {
        resized.track();
        let _ = (attention.read(), panels.read());
        request_animation_frame(move || {
            // By now the board may be gone.
            if attention.try_get_untracked().is_some_and(|it| !camera.attend_to(&it)) {
                stage.dismiss_notices();
            }
        });
    });
}
