use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::platform::late::Late;
use crate::play::use_controller;
use crate::screens::saves::{ForkDialog, MakeRoom, Saves};
use crate::screens::seats::{TableDialogs, TableNotices};
use crate::screens::{daily::Daily, route::Outset, seed::Seed};
use crate::session::{Picker, use_session};
use leptos::prelude::*;

static DIALOGS: Late<fn() -> AnyView> = Late::new();
static TABLE_DIALOGS: Late<fn() -> AnyView> = Late::new();
static TABLE_NOTICES: Late<fn() -> AnyView> = Late::new();

pub fn link() {
    DIALOGS.fill(|| dialogs().into_any());
}

pub fn link_tables() {
    TABLE_DIALOGS.fill(|| view! { <TableDialogs /><ForkDialog /> }.into_any());
    TABLE_NOTICES.fill(|| view! { <TableNotices /> }.into_any());
}

#[component]
pub fn LateTableNotices() -> impl IntoView {
    let controller = use_controller();
    let is_wanted = Memo::new(move |_| controller.is_at_table());
    move || is_wanted.get().then(|| TABLE_NOTICES.view(|draw| draw()))
}

/// The dialogs that a title button or a link can open. Mount once, outside any screen.
#[component]
pub fn SessionDialogs() -> impl IntoView {
    let session = use_session();
    let is_wanted = Memo::new(move |was| was == Some(&true) || session.has_dialog());
    let is_online = Memo::new(move |was| was == Some(&true) || session.is_online());
    (
        move || is_wanted.get().then(|| DIALOGS.view(|draw| draw())),
        move || (is_wanted.get() || is_online.get()).then(|| TABLE_DIALOGS.view(|draw| draw())),
    )
}

fn dialogs() -> impl IntoView {
    let session = use_session();
    let picker = move || session.picker().map(draw);
    let make_room = move || session.awaiting_slot().map(|game| view! { <MakeRoom game /> });
    let link_refusal = move || session.link_refusal().map(|cause| view! { <LinkRefusal cause /> });
    (picker, make_room, link_refusal)
}

fn draw(picker: Picker) -> AnyView {
    match picker {
        Picker::Saves => view! { <Saves /> }.into_any(),
        Picker::Daily => view! { <Daily /> }.into_any(),
        Picker::Expedition => {
            super::rehearsal::prepare_route();
            view! { <Outset /> }.into_any()
        }
        Picker::Seed => view! { <Seed /> }.into_any(),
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
