use emberdeep_rules::{Icon, Playthrough};
use leptos::prelude::*;

use crate::components::button::Button;
use crate::widgets::planner::Planner;

/// Aldous Wick in his armchair, with a word on the last adventure and on what is waiting.
#[component]
pub fn Wizard(planner: Planner, #[prop(into)] on_relic: Callback<()>) -> impl IntoView {
    let words = untrack(|| planner.read(Playthrough::wizards_remark));
    let relic = move || {
        planner.read(|playthrough| !playthrough.relic_offer().is_empty()).then(|| {
            view! {
                <Button icon=Icon("gem-pendant") class="wizard__relic" label="Choose a relic" on_press=on_relic>
                    "Relic"
                </Button>
            }
        })
    };
    view! {
        <section class="wizard" aria-label="Aldous Wick, the wizard">
            <figure class="wizard__figure">
                <img src="art/wizard.svg" alt="" width="100" height="100" draggable="false" />
                <figcaption class="gallery__plate">"Aldous Wick"</figcaption>
            </figure>
            <div class="wizard__words">
                <p>{words}" "<b>{move || planner.read(Playthrough::wizards_reminder)}</b></p>
                {relic}
            </div>
        </section>
    }
}
