use super::{Picker, use_session};
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::screens::saves::{MakeRoom, Saves};
use crate::screens::{daily::Daily, seed::Seed};
use leptos::prelude::*;

/// The dialogs that a title button, a link or a fault can open. Mount once, outside any screen.
#[component]
pub fn SessionDialogs() -> impl IntoView {
    let session = use_session();
    let picker = move || {
        session.picker.get().map(|picker| match picker {
            Picker::Saves => view! { <Saves /> }.into_any(),
            Picker::Daily => view! { <Daily /> }.into_any(),
            Picker::Seed => view! { <Seed /> }.into_any(),
        })
    };
    let make_room = move || {
        let arrival = session.homeless.get()?;
        Some(view! { <MakeRoom arrival on_close=move || session.homeless.set(None) /> })
    };
    let bad_link = move || {
        let cause = session.bad_link.get()?;
        let close = move || session.bad_link.set(None);
        let actions = move || {
            view! {
                <Button on_press=close tone=Tone::Primary default=true>
                    "OK"
                </Button>
            }
        };
        Some(view! {
            <Dialog
                title="This link cannot be opened"
                class="dialog--narrow"
                on_close=close
                actions
            >
                <p role="alert">{cause}</p>
            </Dialog>
        })
    };
    (picker, make_room, bad_link)
}
