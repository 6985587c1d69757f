//! The squares that a blow will fall on, and what a push would change.

use emberdeep_rules::Square;
use leptos::prelude::*;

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
        squares.iter().map(|it| marked_square(it, numbered.contains(it))).collect::<String>()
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
