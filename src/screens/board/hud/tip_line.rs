use emberdeep_rules::Icon;
use leptos::prelude::*;

use crate::components::art::Art;
use crate::overlays;
use crate::platform::settings;
use crate::screens::board::model::tips::{ShownTip, tip_to_show};
use crate::screens::board::state::use_board;

/// A rule in a line, where the tutorial has its coach.
#[component]
pub fn TipLine() -> impl IntoView {
    let board = use_board();
    let shown = Memo::new(move |shown: Option<&Option<ShownTip>>| {
        let shown = shown.copied().flatten().filter(|_| !board.controller.is_watching());
        tip_to_show(&board.situation(), shown, settings::is_tip_known)
    });
    Effect::new(move || {
        if let Some(ShownTip { tip, .. }) = shown.get() {
            settings::remember_tip(tip.key);
            // A change of screen drops whatever is waiting to be spoken.
            request_animation_frame(move || overlays::announce(&format!("Tip: {}", tip.text)));
        }
    });
    move || {
        let ShownTip { tip, .. } = shown.get()?;
        Some(view! {
            <p class="tip" data-testid="tip">
                <Art icon=Icon("owl") class="tip__owl" />
                {tip.text}
            </p>
        })
    }
}
