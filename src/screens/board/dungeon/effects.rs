//! Passing things: floating numbers, falling monsters and missiles.

use emberdeep_rules::Event;
use leptos::prelude::*;

use crate::components::{art::Art, keyed::Keyed};
use crate::play::{Mark, MarkKind};
use crate::screens::board::geometry::placed;
use crate::screens::board::table::use_table;

#[component]
pub fn Effects() -> impl IntoView {
    let table = use_table();
    let flight = Memo::new(move |_| {
        let Some(Event::Attacked { attacker, target, .. }) = *table.stage.event.read() else {
            return None;
        };
        let (from, to) = (table.square_of(attacker)?, table.square_of(target)?);
        let loosed = table.stage.roll.read().as_ref()?.landed && from.distance(to) > 1;
        loosed.then(|| format!("{};--dx:{};--dy:{}", placed(to), from.x - to.x, from.y - to.y))
    });
    view! {
        <div aria-hidden="true">
            <Keyed each=move || table.stage.marks.get() key=|mark| mark.id children=mark />
            {move || flight.get().map(|style| view! { <div class="missile" style=style></div> })}
        </div>
    }
}

fn mark(Mark { square, kind, text, .. }: Mark) -> impl IntoView {
    let (tone, fallen) = match kind {
        MarkKind::Harm => ("harm", None),
        MarkKind::Heal => ("heal", None),
        MarkKind::Gold => ("gold", None),
        MarkKind::Note => ("note", None),
        MarkKind::Fallen(monster) => ("fallen", Some(monster.icon())),
    };
    view! {
        <div class=format!("mark mark--{tone}") style=placed(square)>
            <span class="mark__body">{text}{fallen.map(|icon| view! { <Art icon /> })}</span>
        </div>
    }
}
