//! Markers at the rim of the viewport for the monsters, the signs and the goal that are out of sight.

use leptos::{ev, prelude::*};

use crate::components::art::Art;
use crate::overlays;
use crate::screens::board::camera::use_camera;
use crate::screens::board::model::floor::{self, Landmark, LandmarkKind};
use crate::screens::board::model::geometry::offset;
use crate::screens::board::state::use_board;

/// More would only fence the dungeon in.
const MOST: usize = 5;

#[component]
pub fn Landmarks() -> impl IntoView {
    let (landmarks, camera) = (use_board().model(floor::landmarks), use_camera());
    let unseen = move || {
        let mut unseen = landmarks.get();
        unseen.retain(|landmark| camera.beyond_sight(landmark.square).is_some());
        unseen.into_iter().take(MOST)
    };
    let marker = move |Landmark { square, icon, kind }: Landmark| {
        let class = match kind {
            LandmarkKind::Goal => "landmark landmark--goal",
            LandmarkKind::Exit => "landmark landmark--exit",
            LandmarkKind::Monster => "landmark",
            LandmarkKind::Threat => "landmark landmark--now",
        };
        let place = move || {
            let (x, y) = camera.beyond_sight(square)?;
            Some(format!("--x:{}px;--y:{}px", x as i32, y as i32))
        };
        // The press is for what the marker stands for, not for the square under it.
        let show = move |event: ev::MouseEvent| {
            event.stop_propagation();
            camera.show(&[offset(square, -1, -1), offset(square, 1, 1)]);
            overlays::shield_tap();
        };
        view! {
            <span class=class style=place on:click=show>
                <Art icon />
            </span>
        }
    };
    view! { <For each=unseen key=|it| (it.square, it.icon.0, it.kind) children=marker /> }
}
