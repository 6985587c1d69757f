//! What the others are pointing at.

use emberdeep_rules::Command;
use leptos::prelude::*;

use super::guides::line;
use crate::screens::board::camera::use_camera;
use crate::screens::board::model::geometry::placed;
use crate::screens::board::state::use_board;
use crate::table::{Ping, use_table};

#[component]
pub fn Company() -> impl IntoView {
    let board = use_board();
    let aim = board.controller.company.aim;
    let aimed = board.model(move |situation| {
        let command = aim.get().filter(|_| !situation.is_animating)?;
        let (from, at) = (situation.active_square()?, situation.square_of(command)?);
        let way = match command {
            Command::Move(to) => situation.view.path_to(to),
            Command::March(_) => Vec::new(),
            _ => vec![at],
        };
        Some((situation.view.active(), at, line(&[vec![from], way].concat())))
    });
    let (table, camera) = (use_table(), use_camera());
    let ping = move |Ping { square, by, .. }| {
        let (name, hero) = untrack(|| (table.company.read().name_of(by), table.hero_of(by)));
        // It never moves under a player who is about to confirm something.
        if board.peek(|_, selection| selection.subject().is_none()) == Some(true) {
            untrack(|| camera.show(&[square]));
        }
        view! {
            <div class="ping" data-testid="ping" data-hero=hero.map(|it| it.key()) style=placed(square)>
                <span class="ping__name" dir="auto">{name}</span>
            </div>
        }
    };
    let aim = move || {
        let (hero, at, way) = aimed.get()?;
        Some(view! {
            <svg class="trails" aria-hidden="true" data-hero=hero.key()>
                <path class="trails__aim" d=way />
            </svg>
            <div class="aim" data-hero=hero.key() style=placed(at)></div>
        })
    };
    view! { {aim} <For each=move || table.pings.get() key=|ping| ping.id children=ping /> }
}
