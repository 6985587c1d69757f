//! The dungeon's stonework and light.

mod decor;
mod masonry;
mod plan;
mod sketch;

use emberdeep_rules::{Event, Figure, Theme};
use leptos::prelude::*;

use self::decor::Decor;
use self::plan::Plan;
use super::camera::use_camera;
use super::model::geometry::placed;
use super::state::use_board;

#[component]
pub fn Terrain(theme: Theme) -> impl IntoView {
    let (board, camera) = (use_board(), use_camera());
    let tiles = board.model(|situation| situation.tiles.clone());
    let plans = move || {
        let (tiles, draws) = (tiles.read(), camera.draws());
        tiles
            .iter()
            .filter(|tile| draws(tile.origin))
            .map(|tile| Plan::of(tile, &tiles))
            .collect::<Vec<_>>()
    };
    let tile = move |plan: Plan| {
        let decor = Decor::of(theme);
        let event = board.stage.event.get_untracked();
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
    let light = board.model(move |situation| {
        situation.drawn_at(Figure::Hero(situation.view.active()), board.stage.walker.get())
    });
    view! {
        <div class="terrain" inert>
            <div inner_html=include_str!("props.svg")></div>
            <For each=plans key=Plan::clone children=tile />
            <div class="terrain__light" style=move || light.get().map(placed)></div>
        </div>
    }
}
