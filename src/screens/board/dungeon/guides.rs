//! What is drawn on the floor to help a choice: reach, paths, intents and pointers.

use emberdeep_rules::{Reach, Square};
use leptos::prelude::*;

use crate::components::portrait::Portrait;
use crate::screens::board::model::floor::Threat;
use crate::screens::board::model::geometry::{SQUARE, centre, key, placed, signpost};
use crate::screens::board::model::situation::Situation;
use crate::screens::board::model::{floor, marks, speech};
use crate::screens::board::state::use_board;

/// Every square changes with every step, and one string is far cheaper than a hundred views.
#[component]
pub fn Reachable() -> impl IntoView {
    let board = use_board();
    let squares = board.model(|situation| {
        situation.reach.iter().map(|reach| reachable_square(situation, reach)).collect::<String>()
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

/// Where the hero would stand for the play on show, and the other squares that would serve.
#[component]
pub fn Posts() -> impl IntoView {
    let board = use_board();
    let others = board.selection_model(|situation, selection| {
        let post = |at| format!(r#"<div class="post" style="{}"></div>"#, placed(at));
        floor::posts(situation, selection).into_iter().map(post).collect::<String>()
    });
    let chosen = board.selection_model(|situation, selection| {
        Some((situation.view.active(), selection.post(situation)?))
    });
    let ghost = move || {
        let (hero, at) = chosen.get()?;
        Some(view! {
            <div class="ghost" data-testid="post" style=placed(at)>
                <Portrait hero />
            </div>
        })
    };
    view! {
        <div inert inner_html=others></div>
        {ghost}
    }
}

/// The path that the hero would walk, and what the monsters mean to do.
#[component]
pub fn Trails() -> impl IntoView {
    let board = use_board();
    let (walk, threats) =
        (board.selection_model(floor::walk), board.selection_model(floor::threats));
    let drawn = move |is_pressing: bool, draw: fn(&Threat) -> String| {
        move || {
            threats
                .read()
                .iter()
                .filter(|it| it.is_pressing == is_pressing)
                .map(draw)
                .collect::<String>()
        }
    };
    let tethers = board
        .model(|situation| marks::tethers(situation).iter().map(|it| line(it)).collect::<String>());
    view! {
        <svg class="trails" aria-hidden="true">
            <path class="trails__tether" d=tethers />
            <path class="trails__threat trails__threat--later" d=drawn(false, shafts) />
            <path class="trails__threat" d=drawn(true, shafts) />
            <path class="trails__walk" d=move || line(&walk.read()) />
        </svg>
        <svg class="trails trails--above" aria-hidden="true">
            <path class="trails__barb trails__barb--later" d=drawn(false, barbs) />
            <path class="trails__barb" d=drawn(true, barbs) />
        </svg>
    }
}

fn shafts(Threat { from, to, victims, .. }: &Threat) -> String {
    let blows = victims.iter().map(|victim| line(&[*to, *victim]));
    (from != to).then(|| line(&[*from, *to])).into_iter().chain(blows).collect()
}

/// An arrowhead at the rim of each victim.
fn barbs(Threat { to, victims, .. }: &Threat) -> String {
    let barb = |victim: &Square| {
        let (x, y) = centre(*victim);
        let (south, east) = f64::from(to.y - victim.y).atan2((to.x - victim.x).into()).sin_cos();
        // One from above or below goes round to the side of the plate that is there.
        let south = south.clamp(-0.6, 0.3);
        let east = (1.0 - south * south).sqrt().copysign(east - 0.01);
        let corner = |back: f64, aside: f64| {
            let (right, down) = (east * back - south * aside, south * back + east * aside);
            format!("{} {} ", x + right as i32, y - 7 + down as i32)
        };
        format!("M{}{}{}Z", corner(19.0, 0.0), corner(30.0, 5.5), corner(30.0, -5.5))
    };
    victims.iter().map(barb).collect()
}

/// The keyboard's cursor, the square that is picked, and the beacon over what a hint or a lesson means.
#[component]
pub fn Pointers() -> impl IntoView {
    let board = use_board();
    let cursor = board.selection_model(|_, selection| selection.cursor);
    let picked = board.selection_model(floor::picked);
    let beacon = board.selection_model(|situation, selection| {
        let at = floor::beacon(situation, selection)?;
        let sign = situation.exits.iter().find(|exit| signpost(exit) == at);
        Some((at, sign.map(|exit| exit.side.name())))
    });
    let beacon = move || {
        let (at, side) = beacon.get()?;
        Some(
            view! { <div class="beacon" data-testid="beacon" data-side=side style=placed(at)></div> },
        )
    };
    view! {
        {move || cursor.get().map(|at| view! { <div class="cursor" style=placed(at)></div> })}
        {move || picked.get().map(|at| view! { <div class="picked-square" style=placed(at)></div> })}
        {beacon}
    }
}

pub fn line(squares: &[Square]) -> String {
    let points: String =
        squares.iter().map(|at| centre(*at)).map(|(x, y)| format!("{x} {y} ")).collect();
    if points.is_empty() { points } else { format!("M{points}") }
}
