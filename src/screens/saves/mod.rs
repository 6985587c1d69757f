//! The Saves dialog: a card for each slot, and import.

mod confirm;
mod make_room;
mod slot_card;
mod summary;

pub use make_room::MakeRoom;

use crate::components::refusal::Refusal;
use crate::components::{art::Art, dialog::Dialog};
use crate::platform::home_screen;
use crate::session::{Session, use_session};
use crate::storage::{Reader, SaveStatus, SlotId, file, use_storage};
use emberdeep_rules::{Icon, LoadError};
use leptos::{ev, prelude::*};
use slot_card::SlotCard;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};

#[component]
pub fn Saves(reader: Reader) -> impl IntoView {
    let (session, storage) = (use_session(), use_storage());
    let refusal = RwSignal::new(None::<String>);
    let choose = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(chosen) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
        refusal.set(None);
        spawn_local(async move {
            if let Err(cause) = import(session, reader, &chosen).await {
                refusal.try_set(Some(format!("“{}” was not imported. {cause}", chosen.name())));
            }
        });
    };
    let footnote = move || {
        if storage.is_persistent() || storage.by_recency().is_empty() {
            "Games are kept in this browser after every step. An exported file opens on any device."
        } else {
            "This browser has not promised to keep its storage. Export a game that you care about."
        }
    };
    let home_screen = home_screen::with_own_storage()
        .map(|place| view! { <p class="well note">{place.advice()}</p> });
    let actions = move || {
        view! {
            <Refusal reason=refusal />
            <label class="button saves__import">
                <Art icon=Icon("scroll-unfurled") />
                "Import"
                <input type="file" accept=".json,application/json" on:change=choose />
            </label>
        }
    };
    view! {
        <Dialog title="Saves" on_close=move || session.close_picker() actions>
            <div class="stack">
                <ul class="stack">
                    {SlotId::all().map(|id| view! { <SlotCard id reader /> }).collect_view()}
                </ul>
                {home_screen}
                <div class="saves__footnote">
                    <p class="note">{footnote}</p>
                    <SaveStatus of_all=true />
                </div>
            </div>
        </Dialog>
    }
}

/// Takes a save or a replay. A refusal changes nothing.
async fn import(session: Session, reader: Reader, chosen: &File) -> Result<(), String> {
    let text = file::text_of(chosen).await?;
    match reader.campaign(&text) {
        Ok(campaign) => session.import(campaign),
        Err(LoadError::NotASave) => match reader.replay(&text) {
            Ok(replay) => session.watch(replay),
            Err(LoadError::NotAReplay) => return Err(LoadError::NotASave.to_string()),
            Err(error) => return Err(error.to_string()),
        },
        Err(error) => return Err(error.to_string()),
    }
    Ok(())
}
