use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::screens::saves::{MakeRoom, Saves};
use crate::screens::{daily::Daily, route::Outset, seed::Seed};
use crate::session::{Picker, use_session};
use crate::storage::Reader;
use leptos::prelude::*;

/// The dialogs that a title button or a link can open. Mount once, outside any screen.
#[component]
pub fn SessionDialogs() -> impl IntoView {
    let session = use_session();
    let picker = move || {
        let (picker, reader) = (session.picker()?, untrack(|| session.reader())?);
        Some(draw(picker, reader))
    };
    let make_room = move || {
        let (game, reader) = (session.awaiting_slot()?, untrack(|| session.reader())?);
        Some(view! { <MakeRoom game reader /> })
    };
    let link_refusal = move || session.link_refusal().map(|cause| view! { <LinkRefusal cause /> });
    (picker, make_room, link_refusal)
}

fn draw(picker: Picker, reader: Reader) -> AnyView {
    match picker {
        Picker::Saves => view! { <Saves reader /> }.into_any(),
        Picker::Daily => view! { <Daily reader /> }.into_any(),
        Picker::Expedition => view! { <Outset reader /> }.into_any(),
        Picker::Seed => view! { <Seed reader /> }.into_any(),
    }
}

#[component]
fn LinkRefusal(cause: String) -> impl IntoView {
    let session = use_session();
    let close = move || session.dismiss_link_refusal();
    let actions = move || {
        view! {
            <Button on_press=close tone=Tone::Primary default=true>
                "OK"
            </Button>
        }
    };
    view! {
        <Dialog title="This link cannot be opened" class="dialog--narrow" on_close=close actions>
            <p role="alert">{cause}</p>
        </Dialog>
    }
}
