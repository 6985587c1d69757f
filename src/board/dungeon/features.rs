//! Doors, chests, shrines, traps and hazardous ground.

use emberdeep_rules::{Command, FeatureLook, FeatureSheet};
use leptos::prelude::*;

use crate::board::geometry::{key, offset, placed};

use crate::board::table::use_table;
use crate::components::{art::Art, keyed::Keyed};

#[component]
pub fn Features() -> impl IntoView {
    let table = use_table();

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
                <Art icon=id.icon() class="feature__art" />
            </div>
        }
    };
    view! {
        <Keyed
            each=move || table.features.get()
            key=|it| (it.square, it.id.key())
            children=feature
        />
    }
}
