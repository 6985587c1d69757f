//! In another site's frame the saves belong to that site, and Safari drops them when it closes.

use emberdeep_rules::Icon;
use leptos::prelude::*;

use crate::components::{art::Art, button::Button};
use crate::session::address;

/// Offers the game in a tab of its own, until the player declines.
#[component]
pub fn FrameNotice() -> impl IntoView {
    let is_offered = RwSignal::new(is_in_foreign_frame());
    // With the link that the frame was opened on, if any.
    let address = address::home() + &window().location().hash().unwrap_or_default();
    move || {
        is_offered.get().then(|| {
            view! {
                <div class="save-notices">
                    <div class="save-notice" role="status">
                        <Art icon=Icon("hazard-sign") class="save-notice__icon" />
                        <p class="save-notice__text">
                            "Inside another site, saves may be lost when the browser closes. In its own tab the game \
                             keeps them. To take a game along, export it from Saves."
                        </p>
                        <div class="cluster">
                            <a class="button button--primary" href=address.clone() target="_blank" rel="noopener">
                                "Open in its own tab"
                            </a>
                            <Button on_press=move || is_offered.set(false)>"Stay here"</Button>
                        </div>
                    </div>
                </div>
            }
        })
    }
}

fn is_in_foreign_frame() -> bool {
    // Another origin's address cannot be read.
    window().top().ok().flatten().is_some_and(|top| top.location().origin().is_err())
}
