use leptos::{ev, prelude::*};

use super::camera::Camera;
use super::cards::{Party, Spotlight};
use super::dialogs::Dialogs;
use super::dungeon::Dungeon;
use super::frame::Framing;
use super::hud::{ActionBar, Line, Onlook, StatusBar, TurnControls, TurnOrder, ViewControls};
use super::keyboard;
use super::state::Board;
use crate::overlays;
use crate::platform::dom;
use crate::play::use_controller;

/// The whole board screen. It fills its parent.
#[component]
pub fn GameBoard() -> impl IntoView {
    let controller = use_controller();
    let board = Board::provide(controller, controller.stage().view.get_untracked()?);
    let camera = Camera::provide(board);
    keyboard::listen(board, camera);

    // A press during playback skips it and does nothing else, so that none is made blind.
    let vet_click = move |event: ev::MouseEvent| {
        if camera.take_drag() && event.detail() > 0 {
            event.stop_propagation();
        } else if untrack(|| controller.busy())
            && !dom::is_within(&event, "dialog, [data-any-time]")
        {
            if !untrack(|| controller.takes_commands()) {
                event.stop_propagation();
                overlays::shield_tap();
            }
            controller.skip();
        }
    };
    let begin_press = move |event: ev::PointerEvent| {
        camera.take_drag();
        if dom::is_within(&event, ".turn__hint") {
            board.ponder();
        }
    };
    let theme = board.model(|situation| situation.view.theme());
    let is_playing = Memo::new(move |_| !controller.is_watching());
    let (outer, em) = (NodeRef::new(), NodeRef::new());
    let framing = Framing::provide(outer, em);
    let class = move || {
        let watching = if is_playing.get() { "" } else { " board--watching" };
        format!("board board--{} board--{}{watching}", theme.get().key(), framing.shape.get().key())
    };

    Some(view! {
        <div
            class="board-frame"
            node_ref=outer
            on:click:capture=vet_click
            on:pointerdown:capture=begin_press
        >
            <div class="board-frame__em" node_ref=em></div>
            <div class=class>
                <StatusBar />
                <TurnOrder />
                <Show when=move || framing.is_desk()>
                    <Party />
                </Show>
                <div class="board__stage">{move || view! { <Dungeon theme=theme.get() /> }}</div>
                <Line />
                <Onlook />
                <Show when=move || is_playing.get()>
                    <ActionBar />
                </Show>
                <ViewControls />
                <Show when=move || is_playing.get()>
                    <TurnControls />
                </Show>
                <Spotlight />
            </div>
            <Dialogs />
        </div>
    })
}
