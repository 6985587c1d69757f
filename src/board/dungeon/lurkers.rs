//! Marks at the rim of the viewport for monsters that are out of sight.

use leptos::prelude::*;

use super::use_camera;
use crate::board::table::use_table;
use crate::components::{art::Art, keyed::Keyed};

/// More would only fence the dungeon in.
const MOST: usize = 5;

#[component]
pub fn Lurkers() -> impl IntoView {
    let (table, camera) = (use_table(), use_camera());
    let unseen = Memo::new(move |_| {
        let (monsters, intents) = (table.monsters.read(), table.intents.read());
        let unseen = intents.iter().filter_map(|(serial, intent)| {
            let monster = monsters.iter().find(|it| it.serial == *serial)?;
            Some((
                *serial,
                monster.kind.icon(),
                intent.acts_now,
                camera.beyond_sight(monster.square)?,
            ))
        });
        unseen.take(MOST).collect::<Vec<_>>()
    });
    let mark = move |(serial, icon, acts_now, _)| {
        let place = move || {
            let (.., (x, y)) = *unseen.read().iter().find(|it| it.0 == serial)?;
            Some(format!("--x:{x}px;--y:{y}px"))
        };
        let class = if acts_now { "lurker lurker--now" } else { "lurker" };
        view! {
            <span class=class style=place>
                <Art icon />
            </span>
        }
    };
    view! { <Keyed each=move || unseen.get() key=|it| (it.0, it.2) children=mark /> }
}
