//! What can be done with a finished adventure.

use crate::components::button::{Button, Tone};
use crate::components::copy_button::CopyButton;
use crate::components::dialog::Dialog;
use crate::play::use_controller;
use crate::session::calendar::text_to_share;
use crate::session::link::Link;
use crate::session::{address, use_session};
use crate::storage::{file, json};
use emberdeep_rules::{DailyResult, Icon, Mode, Replay};
use leptos::prelude::*;

/// On the victory and defeat screens: which daily or seeded game this was, and the sharing buttons.
#[component]
pub fn ShareResult() -> impl IntoView {
    let session = use_session();
    let playthrough = use_controller().playthrough().get_untracked()?;
    let copy = match (playthrough.mode(), DailyResult::of(&playthrough)) {
        (Mode::Campaign, _) => None,
        (Mode::Tutorial, _) => return None,
        (Mode::Seeded(_), Some(result)) => Some((
            "Copy result",
            Signal::derive(move || Ok(text_to_share(result, session.is_practice()))),
        )),
        (Mode::Seeded(seeded), None) => {
            Some(("Copy seed link", Signal::stored(Ok(address::of(&Link::Seeded(seeded))))))
        }
    };
    let replay = playthrough.game()?.replay();
    let caption = move || {
        let label = session.seed_label()?;
        let practice = || view! { <p class="note">"Only the day’s first try counts."</p> };
        Some(view! {
            <div class="result-caption" data-testid="challenge-result">
                <p class="result-caption__label">{label}</p>
                {session.is_practice().then(practice)}
            </div>
        })
    };
    Some(view! {
        {caption}
        <div class="send-row">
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
    let on_close = move || sharing.set(false);
    let dialog = move || view! { <ShareReplay replay=replay.get_value() on_close /> };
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
    let json = json::to_text(&replay.save()).unwrap_or_default();
    let name = file::name_for(&format!("replay {}", replay.game_at(0).quest().title()));
    let link = Link::replay(replay.link()).map(|link| address::of(&link));
    let link =
        link.ok_or_else(|| "This replay is too long for a link. Download it instead.".to_owned());
    let shown = link.clone().unwrap_or_else(|why| why);
    let actions = move || {
        view! {
            <CopyButton name="Copy link" text=link tone=Tone::Primary />
            <Button on_press=move || file::download(&name, &json) icon=Icon("scroll-unfurled")>
                "Download file"
            </Button>
        }
    };
    view! {
        <Dialog title="Share replay" class="dialog--narrow" on_close actions>
            <div class="stack">
                <p>"The link holds the adventure, roll for roll. Nothing is uploaded."</p>
                <p class="well copy-text copy-text--line" data-testid="replay-link">
                    {shown}
                </p>
                <p class="note">"A file opens with Import, under Saves."</p>
            </div>
        </Dialog>
    }
}
