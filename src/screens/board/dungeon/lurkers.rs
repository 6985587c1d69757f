//! Marks at the rim of the viewport for the monsters and the goal that are out of sight.

use emberdeep_rules::{Icon, Square, View};
use leptos::prelude::*;

use super::use_camera;
use crate::components::{art::Art, keyed::Keyed};
use crate::screens::board::table::use_table;

/// More would only fence the dungeon in.
const MOST: usize = 5;

#[component]
pub fn Lurkers() -> impl IntoView {
    let (table, camera) = (use_table(), use_camera());
    let goal = Memo::new(move |_| {
        let mut squares = table.read(View::objective_squares);
        squares.retain(|square| table.figure_at(*square).is_none() && !table.controller.busy());
        squares.get(squares.len() / 2).copied()
    });
    let unseen = move || {
        let intents = table.intents.read();
        let monsters = intents.iter().filter_map(|(serial, intent)| {
            let monster = table.monster(*serial)?;
            let class = if intent.acts_now { "lurker lurker--now" } else { "lurker" };
            Some((monster.square, monster.kind.icon(), class))
        });
        let goal =
            goal.get().map(|square| (square, Icon("position-marker"), "lurker lurker--goal"));
        let all = goal.into_iter().chain(monsters);
        all.filter(|(square, ..)| camera.beyond_sight(*square).is_some())
            .take(MOST)
            .collect::<Vec<_>>()
    };
    let mark = move |(square, icon, class): (Square, Icon, &'static str)| {
        let place =
            move || camera.beyond_sight(square).map(|(x, y)| format!("--x:{x}px;--y:{y}px"));
        view! {
            <span class=class style=place>
                <Art icon />
            </span>
        }
    };
    view! { <Keyed each=unseen key=|(square, icon, class)| (*square, icon.0, *class) children=mark /> }
}
