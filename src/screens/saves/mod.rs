//! The Saves dialog: a card for each slot, import, and the export of everything.

mod confirm;
mod make_room;
mod online;
mod slot_card;
mod summary;

pub use make_room::MakeRoom;
pub use online::ForkDialog;

use crate::components::button::Button;
use crate::components::refusal::Refusal;
use crate::components::{art::Art, dialog::Dialog};
use crate::platform::home_screen;
use crate::session::{Imported, Session, use_session};
use crate::storage::{SaveStatus, SlotId, file, json, use_storage};
use emberdeep_rules::{Icon, LoadError};
use leptos::{ev, prelude::*};
use slot_card::SlotCard;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlInputElement};

/// An iPhone named the exports of earlier releases `.json.txt`.
const ACCEPTED: &str = ".json,.txt,application/json,text/plain";

#[component]
pub fn Saves() -> impl IntoView {
    let (session, storage) = (use_session(), use_storage());
    let refusal = RwSignal::new(None::<String>);
    let report = RwSignal::new(None::<String>);
    let choose = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(chosen) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
        refusal.set(None);
        report.set(None);
        spawn_local(async move {
            match import(session, &chosen).await {
                Ok(None) => {}
                Ok(Some(imported)) => {
                    report.try_set(Some(count(&imported)));
                    refusal.try_set(Some(imported.refusals.join(" ")).filter(|it| !it.is_empty()));
                }
                Err(cause) => {
                    refusal.try_set(Some(format!("“{}” was not imported. {cause}", chosen.name())));
                }
            }
        });
    };
    let footnote = move || {
        if storage.is_persistent() || storage.by_recency().is_empty() {
            "Games are kept in this browser after every step. An exported file opens on any device."
        } else {
            "This browser has not promised to keep its storage. Export what you care about."
        }
    };
    let home_screen = home_screen::with_own_storage()
        .map(|place| view! { <p class="well note">{place.advice()}</p> });
    // Tables come first, or they would lie under the empty slots.
    let in_order: Vec<_> =
        SlotId::tables().chain(SlotId::all().filter(|id| !id.is_table())).collect();
    let actions = move || {
        view! {
            {move || report.get().map(|text| view! { <p class="note saves__report" role="status">{text}</p> })}
            <Refusal reason=refusal />
            <Button on_press=move || session.export_everything()>"Export everything"</Button>
            <label class="button saves__import">
                <Art icon=Icon("scroll-unfurled") />
                "Import"
                <input type="file" accept=ACCEPTED on:change=choose />
            </label>
        }
    };
    view! {
        <Dialog title="Saves" on_close=move || session.close_picker() actions>
            <div class="stack">
                <ul class="stack">
                    {in_order.into_iter().map(|id| view! { <SlotCard id /> }).collect_view()}
                </ul>
                {home_screen}
                {online::copy_switch()}
                <div class="saves__footnote">
                    <p class="note">{footnote}</p>
                    <SaveStatus of_all=true />
                </div>
            </div>
        </Dialog>
    }
}

/// Takes a save, a replay or an archive, and returns what came of an archive. A refusal changes nothing.
async fn import(session: Session, chosen: &File) -> Result<Option<Imported>, String> {
    let text = file::text_of(chosen).await?;
    let refuse = |error: LoadError| Err(error.to_string());
    match json::playthrough(&text) {
        Ok(playthrough) => session.import(playthrough),
        Err(LoadError::NotASave) => match json::replay(&text) {
            Ok(replay) => session.watch(replay),
            Err(LoadError::NotAReplay) => match json::archive(&text) {
                Ok(archive) => return Ok(Some(session.import_everything(archive).await)),
                Err(error) => return refuse(error),
            },
            Err(error) => return refuse(error),
        },
        Err(error) => return refuse(error),
    }
    Ok(None)
}

fn count(&Imported { games, results, .. }: &Imported) -> String {
    let some = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    match (games, results) {
        (0, 0) => "Nothing new was added.".to_owned(),
        _ => format!("Added {} and {}.", some(games, "game"), some(results, "result")),
    }
}
