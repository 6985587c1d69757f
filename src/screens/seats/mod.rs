//! Who plays which hero.

mod alone;
mod place;

use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;

#[component]
pub fn SeatsDialog(on_close: Callback<()>) -> impl IntoView {
    let actions =
        move || view! { <Button tone=Tone::Primary default=true on_press=on_close>"Done"</Button> };
    view! {
        <Dialog title="Seats" on_close actions>
            <div class="stack">{alone::seats()}</div>
        </Dialog>
    }
}
