//! What is drawn on the floor to help a choice: reach, paths, intents and pointers.

use emberdeep_rules::{Reach, Square};
use leptos::prelude::*;

use crate::screens::board::model::geometry::{SQUARE, centre, key, placed};
use crate::screens::board::model::situation::Situation;
use crate::screens::board::model::{floor, marks, speech};
use crate::screens::board::state::use_board;

/// Every square changes with every step, and one string is far cheaper than a hundred views.
#[component]
pub fn Reachable() -> impl IntoView {
    let board = use_board();
    let squares = board.model(|situation| {
        // An exit's sign is the button for its square.
        let squares =
            situation.reach.iter().filter(|reach| situation.march_through(reach.square).is_none());
        squares.map(|reach| reachable_square(situation, reach)).collect::<String>()
    });
    let is_aiming = board.selection_model(|_, selection| selection.readied().is_some());
    view! { <div hidden=is_aiming inner_html=squares></div> }
}

fn reachable_square(situation: &Situation, reach: &Reach) -> String {
    let when = |holds, name| if holds { name } else { "" };
    let class = [
        "reach",
        when(reach.uses_action, " reach--far"),
        when(reach.explores && situation.exits.is_empty(), " reach--edge"),
        when(!situation.parting_blows.is_empty(), " reach--parting"),
        when(situation.flanks_from(reach), " reach--flanks"),
        when(reach.harmful, " reach--harmful"),
    ];
    let Square { x, y } = reach.square;
    let style = format!("left:{}px;top:{}px", i32::from(x) * SQUARE, i32::from(y) * SQUARE);
    let (class, key, label) = (class.concat(), key(reach.square), speech::step(situation, reach));
    format!(
        r#"<div role="button" class="{class}" style="{style}" data-square="{key}" aria-label="{label}"></div>"#
    )
}

#[component]
pub fn Goal() -> impl IntoView {
    let squares = use_board().model(|situation| {
        let frame = |at| format!(r#"<div class="goal" style="{}"></div>"#, placed(at));
        floor::goal(situation).into_iter().map(frame).collect::<String>()
    });
    view! { <div inner_html=squares></div> }
}

/// The path that the hero would walk, and what the monsters would do if the turn ended now.
#[component]
pub fn Trails() -> impl IntoView {
    let board = use_board();
    let (walk, threats) = (board.selection_model(floor::walk), board.model(floor::threats));
    let threat_lines = move || threats.read().iter().map(|it| line(it)).collect::<String>();
    let tethers = board
        .model(|situation| marks::tethers(situation).iter().map(|it| line(it)).collect::<String>());
    view! {
        <svg class="trails" aria-hidden="true">
            <path class="trails__tether" d=tethers />
            <path class="trails__threat" d=threat_lines />
            <path class="trails__walk" d=move || line(&walk.read()) />
        </svg>
    }
}

/// The keyboard's cursor, and the beacon over what a hint or a lesson means.
#[component]
pub fn Pointers() -> impl IntoView {
    let board = use_board();
    let cursor = board.selection_model(|_, selection| selection.cursor);
    let beacon = board.selection_model(floor::beacon);
    view! {
        {move || cursor.get().map(|at| view! { <div class="cursor" style=placed(at)></div> })}
        {move || beacon.get().map(|at| view! { <div class="beacon" data-testid="beacon" style=placed(at)></div> })}
    }
}

fn line(squares: &[Square]) -> String {
    let points: String =
        squares.iter().map(|at| centre(*at)).map(|(x, y)| format!("{x} {y} ")).collect();
    if points.is_empty() { points } else { format!("M{points}") }
}
