//! The squares that a blow will fall on, and what a shove would change.

use emberdeep_rules::Square;
use leptos::prelude::*;

use crate::screens::board::model::geometry::placed;
use crate::screens::board::model::marks::{self, MarkedSquare, Push};
use crate::screens::board::state::use_board;

/// What they cost is spoken with each square and figure.
#[component]
pub fn Marks() -> impl IntoView {
    let squares = use_board().model(|situation| {
        marks::squares(&situation.marks).into_iter().map(marked_square).collect::<String>()
    });
    view! { <div aria-hidden="true" inner_html=squares></div> }
}

fn marked_square(MarkedSquare { square, damage, lands_now }: MarkedSquare) -> String {
    let (now, style) = (if lands_now { " mark--now" } else { "" }, placed(square));
    format!(r#"<div class="mark{now}" style="{style}" data-testid="mark"><b>{damage}</b></div>"#)
}

#[component]
pub fn PushPreview() -> impl IntoView {
    let push = use_board().selection_model(marks::push);
    move || {
        let Push { from, towards, collides, mark } = push.get()?;
        let ghost = |square: Square| view! { <div class="mark-ghost" style=placed(square)></div> };
        let (east, south) = (f64::from(towards.x - from.x), f64::from(towards.y - from.y));
        let style = format!("{};--turn:{}rad", placed(towards), south.atan2(east));
        Some(view! {
            {mark.into_iter().map(ghost).collect_view()}
            <div class="push" class:push--collides=collides style=style></div>
        })
    }
}
