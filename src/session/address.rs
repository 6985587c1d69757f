//! Links as whole addresses, and the one in the address bar.

use super::{deflate, link::Link};
use leptos::prelude::window;

pub fn of(link: &Link) -> String {
    format!("{}#{}", home(), link.fragment())
}

/// `None` if the replay is too long for a link.
pub async fn of_replay(json: &str) -> Option<String> {
    Link::replay(deflate::pack(json).await.ok()?).map(|link| of(&link))
}

pub(super) fn fragment() -> Option<String> {
    Some(window().location().hash().ok()?.strip_prefix('#')?.to_owned())
}

pub(super) fn remove_fragment() {
    if let (Some(_), Ok(history)) = (fragment(), window().history()) {
        let state = history.state().unwrap_or_default();
        drop(history.replace_state_with_url(&state, "", Some(&home())));
    }
}

fn home() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
