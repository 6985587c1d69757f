//! Banners that last until their cause is gone, and never stop play.

use super::{Picker, use_session};
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::toast;
use crate::storage::{Fault, SlotId, use_storage};
use emberdeep_rules::Icon;
use leptos::{ev, prelude::*};

const UNAVAILABLE: &str = "This browser’s storage is blocked or not answering, so the game is not saved. \
    You can still play, and export it to a file.";

/// Mount once, in the page's flow above the screen.
#[component]
pub fn SessionNotices() -> impl IntoView {
    let session = use_session();
    // A dialog makes the page inert, so the Saves dialog shows these itself.
    let in_page = Memo::new(move |_| session.picker.get() != Some(Picker::Saves));
    view! { <div class="save-notices">{move || in_page.get().then(SaveNotices)} <UpdateNotice /></div> }
}

#[component]
pub fn SaveNotices() -> impl IntoView {
    let storage = use_storage();
    let faults = Memo::new(move |_| {
        let faults: Vec<_> =
            storage.faults().into_iter().map(|(id, fault)| (Some(id), fault)).collect();
        if faults.is_empty() && storage.is_unavailable() {
            vec![(None, Fault::Unavailable)]
        } else {
            faults
        }
    });
    move || faults.get().into_iter().map(|(slot, fault)| fault_notice(slot, fault)).collect_view()
}

fn fault_notice(slot: Option<SlotId>, fault: Fault) -> AnyView {
    let storage = use_storage();
    let text = match fault {
        Fault::Unavailable => UNAVAILABLE,
        Fault::Refused => {
            "Not saved: the browser refused the write, and its disk may be full. The last good save is kept."
        }
        Fault::Stale => {
            "Not saved: another tab has a newer game in this slot, and this tab will not overwrite it."
        }
    };
    let remedy = match (fault, slot) {
        (Fault::Stale, Some(id)) => stale_remedies(id),
        _ => view! {
            <Button on_press=move || storage.retry() tone=Tone::Primary>
                "Retry"
            </Button>
        }
        .into_any(),
    };
    let other =
        slot.filter(|&id| Some(id) != untrack(|| storage.open_slot())).map(|id| id.title() + ". ");
    view! {
        <div class="save-notice" role="alert">
            <Art icon=Icon("hazard-sign") class="save-notice__icon" />
            <p class="save-notice__text">{other.unwrap_or_default() + text}</p>
            <div class="cluster">
                {remedy}
                {slot
                    .map(|id| {
                        view! { <Button on_press=move || storage.export(id)>"Export"</Button> }
                    })}
            </div>
        </div>
    }
    .into_any()
}

fn stale_remedies(id: SlotId) -> AnyView {
    let (session, storage) = (use_session(), use_storage());
    let load = move || {
        storage.set_open(None);
        storage.forget(id);
        session.play(id);
    };
    let keep_both = move || {
        if !storage.move_to_free_slot(id) {
            toast::show("Every slot is full. Export this game instead.");
        }
    };
    view! {
        <Button on_press=load tone=Tone::Primary>
            "Load the newer game"
        </Button>
        {id.is_campaign().then(|| view! { <Button on_press=keep_both>"Keep both"</Button> })}
    }
    .into_any()
}

/// Speaks with src/boot/offline.ts through window events.
#[component]
fn UpdateNotice() -> impl IntoView {
    let storage = use_storage();
    let offered = RwSignal::new(false);
    window_event_listener(ev::Custom::<web_sys::Event>::new("emberdeep-update-ready"), move |_| {
        offered.set(true)
    });
    let update = move || {
        // Queued behind any write in progress.
        storage.refresh_then(move || {
            if !untrack(|| storage.faults()).is_empty() {
                toast::show("Updating would lose what is not saved. Export it, then close and reopen the game.");
            } else if let Ok(event) = web_sys::Event::new("emberdeep-update-accepted") {
                drop(window().dispatch_event(&event));
            }
        });
    };
    // Another tab has updated, so this one would be served the new build's pictures.
    window_event_listener(ev::Custom::<web_sys::Event>::new("emberdeep-update-taken"), move |_| {
        update()
    });
    move || {
        offered.get().then(|| {
            view! {
                <div class="save-notice save-notice--news" role="status">
                    <Art icon=Icon("sparkles") class="save-notice__icon" />
                    <p class="save-notice__text">
                        "A new release is ready. Your game will carry on where it is."
                    </p>
                    <div class="cluster">
                        <Button on_press=update tone=Tone::Primary>
                            "Update"
                        </Button>
                        <Button on_press=move || offered.set(false)>"Later"</Button>
                    </div>
                </div>
            }
        })
    }
}
