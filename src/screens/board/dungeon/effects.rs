//! Passing things: floating numbers, falling monsters and missiles.

use leptos::prelude::*;

use crate::components::{figure::MonsterFigure, keyed::Keyed};
use crate::play::{Caption, CaptionKind};
use crate::screens::board::model::geometry::placed;
use crate::screens::board::model::{floor, marks};
use crate::screens::board::state::use_board;

#[component]
pub fn Effects() -> impl IntoView {
    let board = use_board();
    let stage = board.stage;
    let shot = board.model(move |situation| {
        let shot = floor::missile(situation, stage.event.read().as_ref()?)?;
        stage.roll.read().as_ref()?.landed.then_some(shot)
    });
    let missile = move || {
        let (from, to) = shot.get()?;
        let style = format!("{};--dx:{};--dy:{}", placed(to), from.x - to.x, from.y - to.y);
        Some(view! { <div class="missile" style=style></div> })
    };
    let flaring =
        Memo::new(move |_| stage.event.read().as_ref().map(marks::flares).unwrap_or_default());
    let flare = |square| view! { <div class="flare" style=placed(square)></div> };
    view! {
        <div aria-hidden="true">
            {move || flaring.get().into_iter().map(flare).collect_view()}
            <Keyed each=move || stage.captions.get() key=|caption| caption.id children=caption />
            {missile}
        </div>
    }
}

fn caption(Caption { square, kind, text, .. }: Caption) -> impl IntoView {
    let (tone, fallen) = match kind {
        CaptionKind::Harm => ("harm", None),
        CaptionKind::Heal => ("heal", None),
        CaptionKind::Gold => ("gold", None),
        CaptionKind::Note => ("note", None),
        CaptionKind::Fallen(monster) => ("fallen", Some(monster)),
    };
    view! {
        <div class=format!("caption caption--{tone}") style=placed(square)>
            <span class="caption__body">{text}{fallen.map(|kind| view! { <MonsterFigure kind /> })}</span>
        </div>
    }
}
