use emberdeep_rules::{Icon, Playthrough};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::overlays::{self, Panel};
use crate::play::use_controller;

/// Opens Seats, in any game that has them.
#[component]
pub fn SeatsButton(
    /// Shows its name beside its picture.
    #[prop(optional)]
    is_named: bool,
) -> AnyView {
    let controller = use_controller();
    let has_seats = untrack(|| {
        let open = controller.playthrough().read();
        let takes_companions = open.as_ref().is_some_and(Playthrough::takes_companions);
        !controller.is_watching() && (takes_companions || controller.is_at_table())
    });
    let (icon, on_press) = (Icon("three-friends"), || overlays::open_panel(Panel::Seats));
    match (has_seats, is_named) {
        (false, _) => ().into_any(),
        (true, true) => view! { <Button icon on_press>"Seats"</Button> }.into_any(),
        (true, false) => {
            view! { <Button tone=Tone::Quiet icon label="Seats" class="seats-button" on_press /> }
                .into_any()
        }
    }
}
