//! The dialogs of coming to a table, and of being shut out of one.

use emberdeep_protocol::Shut;
use leptos::prelude::*;

use super::{people, shared};
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::overlays::{self, Panel};
use crate::play::use_controller;
use crate::session::use_session;
use crate::storage::use_storage;
use crate::table::{Knock, Table, update, use_table};

/// Mount once, outside any screen.
#[component]
pub fn TableDialogs() -> impl IntoView {
    let (table, controller) = (use_table(), use_controller());
    let is_knocking = Memo::new(move |_| table.knock.read().is_some());
    let is_new = Memo::new(move |_| {
        controller.is_at_table() && table.is_newcomer() && table.shut.read().is_none()
    });
    (
        move || is_new.get().then(|| untrack(|| welcome(table))),
        move || table.shut.get().map(|shut| untrack(|| shut_out(table, shut))),
        move || is_knocking.get().then(|| untrack(|| knocking(table))),
    )
}

fn knocking(table: Table) -> AnyView {
    let session = use_session();
    let on_close = move || {
        table.stop_knocking();
        session.forget_link();
    };
    Effect::new(move || {
        if let Some(Knock::Seated(known)) = table.knock.get() {
            table.stop_knocking();
            session.return_to(known);
        }
    });
    let is_refused = move || matches!(*table.knock.read(), Some(Knock::Refused(_)));
    let words = move || match table.knock.get() {
        Some(Knock::Refused(reason)) => view! { <p role="alert">{reason}</p> }.into_any(),
        Some(Knock::Unanswered) => {
            view! { <p role="alert">"The server is not answering. Still trying."</p> }.into_any()
        }
        _ => view! { <p role="status">"Reaching the server."</p> }.into_any(),
    };
    let actions = move || {
        view! { <Button on_press=on_close>{move || if is_refused() { "OK" } else { "Cancel" }}</Button> }
    };
    view! { <Dialog title="Playing online" class="dialog--narrow" read_out=true on_close actions>{words}</Dialog> }
        .into_any()
}

fn welcome(table: Table) -> AnyView {
    Effect::new(move || {
        if table.hero_of(table.me.get()).is_some() {
            table.settle_in();
        }
    });
    let name = use_controller().playthrough().read().as_ref().map(|it| it.name().to_owned());
    let watch = move || table.settle_in();
    let actions = move || view! { <Button on_press=watch>"Watch"</Button> };
    view! {
        <Dialog title="Take a seat" class="dialog--narrow" on_close=watch actions>
            <div class="stack">
                <p class="seats-welcome">"You are invited to " <b dir="auto">{name}</b> "."</p>
                {shared::seats(table, true)}
                {people::name_field(table)}
            </div>
        </Dialog>
    }
    .into_any()
}

fn shut_out(table: Table, shut: Shut) -> AnyView {
    let (session, storage) = (use_session(), use_storage());
    overlays::close_panel(Panel::Seats);
    let is_gone = matches!(shut, Shut::NoTable | Shut::NoPlace);
    let is_outdated = shut == Shut::OtherRelease;
    let carry_on = move || {
        table.shut.set(None);
        untrack(|| storage.open_slot())
            .into_iter()
            .for_each(|id| session.carry_on_alone(id, is_gone));
    };
    let retry = move || if is_outdated { update::now(storage) } else { table.redial() };
    let actions = move || {
        view! {
            <Button default=true on_press=retry>{if is_outdated { "Update" } else { "Try again" }}</Button>
            <Button tone=Tone::Primary on_press=carry_on>"Carry on alone"</Button>
        }
    };
    let comfort = match is_outdated {
        true => "An update brings you back to the same seat.",
        false => "This device has the whole game, and can play on from it as an ordinary save.",
    };
    view! {
        <Dialog title="Cut off from the table" class="dialog--narrow" on_close=move || table.shut.set(None) actions>
            <div class="stack">
                <p role="alert">{shut.to_string()}</p>
                <p class="note">{comfort}</p>
            </div>
        </Dialog>
    }
    .into_any()
}
