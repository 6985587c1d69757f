//! What can be done with a finished adventure.

use crate::components::button::{Button, Tone};
use crate::components::copy_button::CopyButton;
use crate::components::dialog::Dialog;
use crate::play::use_controller;
use crate::session::daily_history::use_daily_history;
use crate::session::link;
use crate::session::use_session;
use crate::storage::file;
use emberdeep_rules::{Icon, Mode, Replay};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The row of sharing buttons on the victory and defeat screens.
#[component]
pub fn ShareResult() -> impl IntoView {
    let campaign = use_controller().campaign().get_untracked()?;
    let history = use_daily_history();
    let copy = match campaign.mode() {
        Mode::Campaign => None,
        Mode::Tutorial => return None,
        Mode::Challenge(challenge) => Some(match challenge.day() {
            Some(day) => ("Copy result", Signal::derive(move || history.text_to_share(day))),
            None => ("Copy seed link", Signal::stored(Ok(link::to_seeded(&challenge)))),
        }),
    };
    let replay = campaign.game()?.replay();
    Some(view! {
        <div class="share-row">
            {copy.map(|(name, text)| view! { <CopyButton name text /> })}
            {replay.map(|replay| view! { <ReplayActions replay /> })}
        </div>
    })
}

#[component]
pub fn ReplayActions(replay: Replay) -> impl IntoView {
    let session = use_session();
    let replay = StoredValue::new(replay);
    let sharing = RwSignal::new(false);
    let dialog = move || view! { <ShareReplay replay=replay.get_value() on_close=move || sharing.set(false) /> };
    view! {
        <Button on_press=move || session.watch(replay.get_value()) icon=Icon("crystal-ball")>
            "Watch replay"
        </Button>
        <Button on_press=move || sharing.set(true) icon=Icon("share")>
            "Share replay"
        </Button>
        {move || sharing.get().then(dialog)}
    }
}

#[component]
pub fn ShareReplay(replay: Replay, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let json = file::to_json(&replay.save()).unwrap_or_default();
    let name = format!("replay {}", replay.game_at(0).quest().title());
    // Made ahead of the tap: Safari allows copying only in direct answer to one.
    let address = RwSignal::new(Err("The link is being made.".to_owned()));
    let packing = json.clone();
    spawn_local(async move {
        let made = link::to_replay(&packing).await;
        address.try_set(
            made.ok_or_else(|| {
                "This replay is too long for a link. Download it instead.".to_owned()
            }),
        );
    });
    let actions = move || {
        view! {
            <CopyButton name="Copy link" text=address tone=Tone::Primary />
            <Button on_press=move || file::download(&name, &json) icon=Icon("scroll-unfurled")>
                "Download file"
            </Button>
        }
    };
    view! {
        <Dialog title="Share replay" class="dialog--narrow" on_close actions>
            <div class="stack">
                <p>"The link holds the whole adventure, roll for roll. Nothing is uploaded."</p>
                <p class="well copy-text copy-text--line" data-testid="replay-link">
                    {move || address.get().unwrap_or_else(|why| why)}
                </p>
                <p class="note">"A file opens with Import, under Saves."</p>
            </div>
        </Dialog>
    }
}
