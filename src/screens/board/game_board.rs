use emberdeep_rules::Theme;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::aim::Aim;
use super::cards::{Party, Spotlight};
use super::dialogs::Dialogs;
use super::dungeon::{Camera, Dungeon};
use super::hud::{ActionBar, Log, Notices, Preview, StatusBar, TurnControls, ViewControls};
use super::keyboard;
use super::table::Table;
use crate::play::use_controller;
use crate::widgets::coach::Coach;

/// The whole board screen. It fills its parent.
#[component]
pub fn GameBoard() -> impl IntoView {
    let controller = use_controller();
    let table = Table::provide(controller);
    let aim = Aim::provide(table);
    let camera = Camera::provide(table);
    keyboard::listen(table, aim, camera);

    let theme = Memo::new(move |_| table.read(|view| Some(view.theme())));
    let playing = Memo::new(move |_| !controller.is_watching());
    // A press during playback skips it and does nothing else, so that none is made blind.
    let vet_click = move |event: ev::MouseEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let aside = target.and_then(|it| it.closest("dialog, [data-any-time]").ok()?).is_some();
        let counts = untrack(|| !controller.busy() || controller.is_strolling());
        if camera.take_drag() && event.detail() > 0 {
            event.stop_propagation();
        } else if !aside {
            controller.skip();
            if !counts {
                event.stop_propagation();
            }
        }
    };

    view! {
        <div
            class="board-frame"
            on:click:capture=vet_click
            on:pointerdown:capture=move |_| {
                camera.take_drag();
            }
        >
            <div class=move || format!("board board--{}", theme.get().map_or("", Theme::key))>
                <StatusBar />
                <Party />
                <div class="board__coach">
                    <Coach />
                </div>
                <div class="board__stage">
                    {move || theme.get().map(|theme| view! { <Dungeon theme /> })} <ViewControls />
                    <Notices /> <Preview />
                </div>
                <Log />
                {move || {
                    playing
                        .get()
                        .then(|| {
                            view! {
                                <div class="board__hand">
                                    <ActionBar />
                                    <TurnControls />
                                </div>
                            }
                        })
                }}
                <Spotlight />
            </div>
            <Dialogs />
        </div>
    }
}
