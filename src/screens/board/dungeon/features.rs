//! Doors, chests, shrines, traps and hazardous ground.

use emberdeep_rules::FeatureLook;
use leptos::prelude::*;

use crate::components::{art::Art, keyed::Keyed};
use crate::screens::board::camera::use_camera;
use crate::screens::board::model::floor::{self, Thing};
use crate::screens::board::model::geometry::{key, placed};
use crate::screens::board::state::use_board;

#[component]
pub fn Features() -> impl IntoView {
    let (board, camera) = (use_board(), use_camera());
    let (things, usable) = (board.model(floor::things), board.model(floor::usable));
    let drawn = move || {
        let (mut things, draws) = (things.get(), camera.draws());
        things.retain(|thing| draws(thing.square));
        things
    };
    let feature = move |Thing { id, square, look, is_turned }: Thing| {
        let shape = match look {
            FeatureLook::Door if is_turned => "door feature--turned",
            FeatureLook::Door => "door",
            FeatureLook::Trap => "trap",
            FeatureLook::Ground => "ground",
            FeatureLook::Goal => "goal",
            _ => "fixture",
        };
        view! {
            <div
                class=format!("feature feature--{shape}")
                class:feature--ready=move || usable.read().contains(&square)
                style=placed(square)
                role="button"
                aria-label=id.name()
                data-feature=id.key()
                data-square=key(square)
            >
                <Art icon=id.icon() class="feature__art" lit=true />
            </div>
        }
    };
    view! { <Keyed each=drawn key=|it| (it.square, it.id.key()) children=feature /> }
}
