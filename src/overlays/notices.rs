//! What must reach the player whatever is open. A dialog hides the page, so these follow the foreground.

use std::time::Duration;

use leptos::{html, prelude::*};

use super::state;
use crate::platform::dom;

/// Long enough for a dialog that the same event opens to be there, and known to the screen reader.
const SPOKEN_AFTER: Duration = Duration::from_millis(150);
const KEPT_FOR: Duration = Duration::from_secs(5);

/// Banners that show above the screen, or above the top dialog. Mount once.
#[component]
pub fn Notices(children: Children) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    node.on_load(|notices| state::with(|overlays| overlays.notices = Some(notices.into())));
    view! {
        <NoticeBoard />
        <div class="notice-board__notices" node_ref=node>
            {children()}
        </div>
    }
}

/// Where the notices and announcements go while its parent, the page or a dialog, is the foreground.
#[component]
pub fn NoticeBoard() -> impl IntoView {
    view! {
        <div class="notice-board"></div>
        <div class="announcer visually-hidden" aria-live="polite" aria-busy="false"></div>
    }
}

/// Has a screen reader say `text` once it is free.
pub fn announce(text: &str) {
    let is_first = state::with(|overlays| {
        overlays.unspoken.push(text.to_owned());
        overlays.unspoken.len() == 1
    });
    if is_first {
        set_timeout(|| _ = speak(), SPOKEN_AFTER);
    }
}

/// Drops the announcements about a screen that has gone.
pub fn hush() {
    state::with(|overlays| overlays.unspoken.clear());
    if let Some(announcer) = document().body().and_then(|it| dom::find(&it, ":scope > .announcer"))
    {
        announcer.set_text_content(None);
    }
}

/// Moves the notices to the foreground, if they are not there.
pub fn follow_foreground() -> Option<()> {
    let notices = state::with(|overlays| overlays.notices.clone())?;
    let board = dom::find(&state::foreground()?, ":scope > .notice-board")?;
    if !board.contains(Some(&notices)) {
        board.append_child(&notices).ok()?;
    }
    Some(())
}

fn speak() -> Option<()> {
    let text = state::with(|overlays| std::mem::take(&mut overlays.unspoken)).join(" ");
    let announcer = dom::find(&state::foreground()?, ":scope > .announcer")?;
    let line = dom::append(&announcer, "p", "")?;
    line.set_text_content(Some(&text));
    set_timeout(move || line.remove(), KEPT_FOR);
    Some(())
}
