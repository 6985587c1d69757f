//! Passing things: blows, floating numbers and falling monsters.

use leptos::prelude::*;

use crate::components::figure::MonsterFigure;
use crate::play::{Caption, CaptionKind};
use crate::screens::board::camera::use_camera;
use crate::screens::board::cards::Flight;
use crate::screens::board::model::blows::{self, Flash};
use crate::screens::board::model::geometry::placed;
use crate::screens::board::state::use_board;

#[component]
pub fn Effects() -> impl IntoView {
    let (board, camera) = (use_board(), use_camera());
    let stage = board.stage;
    let flashes = board.model(move |situation| {
        blows::flashes(situation, stage.event.read().as_ref(), stage.strike.get())
    });
    let is_heavy = board.model(move |situation| {
        let event = stage.event.read();
        event.as_ref().is_some_and(|event| blows::is_heavy(situation, event, stage.strike.get()))
    });
    Effect::new(move || camera.shake(is_heavy.get()));
    let flash = |Flash { class, element, style }| {
        view! { <div class=class data-element=element.map(|it| it.key()) style=style></div> }
    };
    view! {
        <div class="passing" inert>
            <For each=move || flashes.get() key=Flash::clone children=flash />
            <For each=move || stage.captions.get() key=|caption| caption.id children=caption />
            <Flight />
        </div>
    }
}

fn caption(Caption { square, kind, text, .. }: Caption) -> impl IntoView {
    let (tone, fallen) = match kind {
        CaptionKind::Harm => ("harm", None),
        CaptionKind::Heal => ("heal", None),
        CaptionKind::Gold => ("gold", None),
        CaptionKind::Note => ("note", None),
        CaptionKind::Fallen(monster) if monster.is_villain() => ("downfall", Some(monster)),
        CaptionKind::Fallen(monster) => ("fallen", Some(monster)),
    };
    view! {
        <div class=format!("caption caption--{tone}") style=placed(square)>
            <span class="caption__body">{text}{fallen.map(|kind| view! { <MonsterFigure kind enraged=true /> })}</span>
        </div>
    }
}
