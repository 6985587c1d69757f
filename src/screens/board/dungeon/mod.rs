//! The part of the screen that pans and zooms.

mod camera;
mod effects;
mod features;
mod gestures;
mod guides;
mod lurkers;
mod tokens;

use emberdeep_rules::{Event, Figure, Square, Theme};
use leptos::{ev, prelude::*};

use super::aim::{Subject, use_aim};
use super::geometry::offset;
use super::speech;
use super::table::{Table, use_table};
use super::terrain::Terrain;
pub use camera::{Camera, use_camera};
use gestures::Gestures;

#[component]
pub fn Dungeon(theme: Theme) -> impl IntoView {
    let (table, aim, camera) = (use_table(), use_aim(), use_camera());
    let gestures = Gestures::new(camera, aim);

    Effect::new(move || {
        if camera.viewport.get().is_some() {
            untrack(|| camera.recentre());
        }
    });
    let resized = window_event_listener(ev::resize, move |_| untrack(|| camera.recentre()));
    on_cleanup(move || resized.remove());

    let action = Memo::new(move |_| in_action(table));
    Effect::new(move || camera.follow(&action.get()));
    let pointed = Memo::new(move |_| match aim.picked.get() {
        Some(Subject::Play(command)) => aim.square_of(command),
        _ => aim.square_of(aim.advised()?),
    });
    Effect::new(move || {
        if let Some(square) = pointed.get() {
            camera.reveal(square);
        }
    });

    view! {
        <div
            class="dungeon"
            data-testid="board"
            role="application"
            aria-label="Dungeon. Arrow keys move the cursor, Enter acts, T lists targets."
            tabindex="0"
            node_ref=camera.viewport
            on:pointerdown=move |event| gestures.down(&event)
            on:pointermove=move |event| gestures.moved(&event)
            on:pointerup=move |event| gestures.up(&event)
            on:pointercancel=move |event| gestures.up(&event)
            on:pointerleave=move |event| gestures.left(&event)
            on:wheel=move |event| gestures.wheel(&event)
            on:click=move |event| gestures.click(&event)
        >
            <div class="dungeon__world" style=move || camera.style()>
                <Terrain theme />
                <guides::Goal />
                <features::Features />
                <guides::Reachable />
                <guides::Trails />
                <tokens::Tokens />
                <guides::Pointers />
                <effects::Effects />
            </div>
            <lurkers::Lurkers />
        </div>
        <p class="visually-hidden" aria-live="polite" data-testid="cursor">
            {move || aim.cursor.get().map(|square| speech::square(table, square))}
        </p>
    }
}

/// The squares that the camera should keep in sight, the most important last.
fn in_action(table: Table) -> Vec<Square> {
    let at = |figure: Figure| table.square_of(figure);
    let squares = match table.stage.event.get() {
        Some(Event::TileLaid { origin, .. }) => {
            [Some(offset(origin, 1, 1)), Some(offset(origin, 2, 2))]
        }
        Some(Event::Attacked { attacker, target, .. }) => [at(attacker), at(target)],
        Some(
            Event::Moved { figure, .. }
            | Event::Spawned { figure }
            | Event::Damaged { figure, .. }
            | Event::Enraged { figure },
        ) => [None, at(figure)],
        Some(_) => [None, None],
        None => return table.surroundings(),
    };
    squares.into_iter().flatten().collect()
}
