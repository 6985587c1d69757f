//! The squares that a blow will fall on or a wave come to, and what a push would change.

use emberdeep_rules::{Square, WaveSheet};
use leptos::prelude::*;

use crate::components::figure::{Size, monster_picture};
use crate::screens::board::model::blows::aimed;
use crate::screens::board::model::geometry::placed;
use crate::screens::board::model::marks::{self, MarkedSquare, Push};
use crate::screens::board::state::use_board;

/// What they cost is spoken with each square and figure.
#[component]
pub fn Marks() -> impl IntoView {
    let squares = use_board().model(|situation| {
        let squares = marks::squares(&situation.marks);
        let numbered = marks::numbered(situation, &squares);
        let marked = squares.iter().map(|it| marked_square(it, numbered.contains(it)));
        marked.chain(situation.view.wave().map(arrivals)).collect::<String>()
    });
    view! { <div inert inner_html=squares></div> }
}

fn marked_square(
    &MarkedSquare { square, damage, lands_now }: &MarkedSquare,
    is_numbered: bool,
) -> String {
    let (now, style) = (if lands_now { " mark--now" } else { "" }, placed(square));
    let number = if is_numbered { format!("<b>{damage}</b>") } else { String::new() };
    format!(r#"<div class="mark{now}" style="{style}" data-testid="mark">{number}</div>"#)
}

/// Each counts the turns that will end before it comes, this one included.
fn arrivals(WaveSheet { arrivals, turns_left, .. }: WaveSheet) -> String {
    let (now, turns) = (if turns_left == 0 { " arrival--now" } else { "" }, turns_left + 1);
    let arrival = |(kind, square)| {
        let (style, picture) = (placed(square), Size::Small.of(monster_picture(kind, false)));
        let ghost = format!(r#"<img class="arrival__ghost" src="{picture}" alt="">"#);
        format!(
            r#"<div class="arrival{now}" style="{style}" data-testid="arrival">{ghost}<b>{turns}</b></div>"#
        )
    };
    arrivals.into_iter().map(arrival).collect()
}

#[component]
pub fn PushPreview() -> impl IntoView {
    let drawn = use_board().selection_model(|situation, selection| {
        marks::pushes(situation, selection).into_iter().map(push).collect::<String>()
    });
    view! { <div inert inner_html=drawn></div> }
}

fn push(Push { from, stop, hits, mark }: Push) -> String {
    let part = |class, style| format!(r#"<div class="{class}" style="{style}"></div>"#);
    let ghost = |square: Square| part("mark-ghost", placed(square));
    let slide = (stop != from).then(|| part("push push--slides", aimed(from, stop)));
    let crash = hits.map(|square| part("push push--collides", aimed(stop, square)));
    mark.into_iter().map(ghost).chain(slide).chain(crash).collect()
}
