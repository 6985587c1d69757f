//! Doors, chests, shrines, traps and hazardous ground.

use emberdeep_rules::{Command, FeatureLook, FeatureSheet};
use leptos::prelude::*;

use super::use_camera;
use crate::components::{art::Art, keyed::Keyed};
use crate::screens::board::geometry::{key, offset, placed};
use crate::screens::board::table::use_table;

#[component]
pub fn Features() -> impl IntoView {
    let (table, camera) = (use_table(), use_camera());
    let drawn = move || {
        let (mut features, draws) = (table.features.get(), camera.draws());
        features.retain(|feature| draws(feature.square));
        features
    };
    let ready = Memo::new(move |_| {
        let options = table.options.read();
        options
            .iter()
            .copied()
            .filter(|option| matches!(option, Command::Operate(_)))
            .collect::<Vec<_>>()
    });
    let feature = move |FeatureSheet { id, square, look, .. }: FeatureSheet| {
        let is_rock = |south| !untrack(|| table.is_floor(offset(square, 0, south)));
        let shape = match look {
            FeatureLook::Door if is_rock(-1) || is_rock(1) => "door feature--turned",
            FeatureLook::Door => "door",
            FeatureLook::Trap => "trap",
            FeatureLook::Ground => "ground",
            FeatureLook::Goal => "goal",
            _ => "fixture",
        };
        view! {
            <div
                class=format!("feature feature--{shape}")
                class:feature--ready=move || ready.read().contains(&Command::Operate(square))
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
    view! {
        <Keyed
            each=drawn
            key=|it| (it.square, it.id.key())
            children=feature
        />
    }
}
