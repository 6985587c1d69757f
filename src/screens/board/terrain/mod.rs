//! The dungeon's stonework and light.

mod decor;
mod masonry;
mod plan;
mod sketch;

use emberdeep_rules::{Event, Theme};
use leptos::prelude::*;

use super::dungeon::use_camera;
use super::geometry::placed;
use super::table::use_table;
use crate::components::keyed::Keyed;
use decor::Decor;
use plan::Plan;
pub use plan::is_floor;

#[component]
pub fn Terrain(theme: Theme) -> impl IntoView {
    let (table, camera) = (use_table(), use_camera());
    let plans = move || {
        let (tiles, draws) = (table.tiles.read(), camera.draws());
        tiles
            .iter()
            .filter(|tile| draws(tile.origin))
            .map(|tile| Plan::of(tile, &tiles))
            .collect::<Vec<_>>()
    };
    let tile = move |plan: Plan| {
        let decor = Decor::of(theme);
        let event = table.stage.event.get_untracked();
        let is_new = matches!(event, Some(Event::TileLaid { origin, .. }) if origin == plan.origin);
        view! {
            <div
                class="terrain__floor"
                class:terrain__floor--new=is_new
                style=placed(plan.origin)
                inner_html=masonry::floor(&plan, &decor)
            ></div>
            <div
                class="terrain__walls"
                class:terrain__walls--new=is_new
                style=placed(plan.origin)
                inner_html=masonry::walls(&plan, &decor)
            ></div>
        }
    };
    let light = Memo::new(move |_| table.active_square());
    view! {
        <div class="terrain" aria-hidden="true">
            <div inner_html=include_str!("props.svg")></div>
            <Keyed each=plans key=Plan::clone children=tile />
            <div class="terrain__light" style=move || light.get().map(placed)></div>
        </div>
    }
}
