//! Doors, chests, shrines, traps and hazardous ground.

use emberdeep_rules::FeatureLook;
use leptos::prelude::*;

use super::scenery::Scenery;
use crate::components::figure;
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
    let feature = move |Thing { id, square, look, health }: Thing| {
        let shape = match look {
            FeatureLook::Door => "door",
            FeatureLook::Trap => "trap",
            FeatureLook::Ground => "ground",
            FeatureLook::Goal => "goal",
            _ if id.is_bane() => "bane",
            _ => "fixture",
        };
        view! {
            <div
                class=format!("feature feature--{shape}")
                class:feature--ready=move || usable.read().contains(&square)
                style=placed(square)
                role="button"
                aria-label=health.map_or(id.name().into(), |health| format!("{}, {health} health", id.name()))
                data-feature=id.key()
                data-square=key(square)
            >
                {(look != FeatureLook::Ground).then(|| view! { <figure::Thing id class="feature__figure" /> })}
                {health.map(|health| view! { <span class="feature__health">{health}</span> })}
            </div>
        }
    };
    view! {
        <Scenery />
        <For each=drawn key=|it| (it.square, it.id.key(), it.health) children=feature />
    }
}
