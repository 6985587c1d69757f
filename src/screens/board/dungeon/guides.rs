//! What is drawn on the floor to help a choice: reach, paths, intents and pointers.

use std::fmt::Write;

use emberdeep_rules::{Command, Square, View};
use leptos::prelude::*;

use crate::screens::board::aim::{Subject, use_aim};
use crate::screens::board::geometry::{SQUARE, centre, key, placed};
use crate::screens::board::speech;
use crate::screens::board::table::use_table;

/// Every square changes with every step, and one string is far cheaper than a hundred views.
#[component]
pub fn Reachable() -> impl IntoView {
    let (table, aim) = (use_table(), use_aim());
    let squares = Memo::new(move |_| {
        let mut html = String::new();
        let Some(from) = table.active_square() else { return html };
        for reach in table.reach.read().iter() {
            let class = |holds, name| if holds { name } else { "" };
            let _ = write!(
                html,
                r#"<div role="button" class="reach{}{}{}" style="left:{}px;top:{}px" data-square="{}" aria-label="{}"></div>"#,
                class(reach.uses_action, " reach--far"),
                class(reach.explores, " reach--edge"),
                class(reach.harmful, " reach--harmful"),
                i32::from(reach.square.x) * SQUARE,
                i32::from(reach.square.y) * SQUARE,
                key(reach.square),
                speech::step(from, reach),
            );
        }
        html
    });
    view! { <div hidden=move || aim.armed.read().is_some() inner_html=squares></div> }
}

/// The ground that the objective asks for. A quarry's token speaks for itself.
#[component]
pub fn Goal() -> impl IntoView {
    let table = use_table();
    let squares = Memo::new(move |_| {
        let mut squares = table.read(View::objective_squares);
        squares.retain(|square| table.monsters.read().iter().all(|it| it.square != *square));
        squares
            .into_iter()
            .map(|at| format!(r#"<div class="goal" style="{}"></div>"#, placed(at)))
            .collect::<String>()
    });
    view! { <div inner_html=squares></div> }
}

/// The path that the hero would walk, and what the monsters would do if the turn ended now.
#[component]
pub fn Trails() -> impl IntoView {
    let (table, aim) = (use_table(), use_aim());
    let walk = move || {
        let command = match aim.subject() {
            Some(Subject::Play(command)) => Some(command),
            _ => aim.advised(),
        };
        let Some(Command::Move(to)) = command else { return String::new() };
        line(table.active_square().into_iter().chain(table.read(|view| view.path_to(to))))
    };
    let threats = move || {
        let intents = table.intents.read();
        let acting = intents.iter().filter(|(_, intent)| intent.acts_now);
        acting
            .filter_map(|(serial, intent)| {
                let target = intent.target.and_then(|target| table.square_of(target));
                Some(line([table.monster(*serial)?.square, intent.to].into_iter().chain(target)))
            })
            .collect::<String>()
    };
    view! {
        <svg class="trails" aria-hidden="true">
            <path class="trails__threat" d=threats />
            <path class="trails__walk" d=walk />
        </svg>
    }
}

/// The keyboard's cursor, and the beacon over what a hint or a lesson means.
#[component]
pub fn Pointers() -> impl IntoView {
    let aim = use_aim();
    let advised = Memo::new(move |_| aim.square_of(aim.advised()?));
    view! {
        {move || aim.cursor.get().map(|at| view! { <div class="cursor" style=placed(at)></div> })}
        {move || {
            advised
                .get()
                .map(|at| {
                    view! { <div class="beacon" data-testid="beacon" style=placed(at)></div> }
                })
        }}
    }
}

fn line(squares: impl Iterator<Item = Square>) -> String {
    squares.map(centre).fold("M".into(), |path, (x, y)| format!("{path}{x} {y} "))
}
