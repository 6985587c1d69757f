//! Links as whole addresses, and the one in the address bar.

use super::link::Link;
use emberdeep_protocol::routes::JOIN;
use leptos::prelude::{document, window};

pub fn of(link: &Link) -> String {
    let home = home();
    match link {
        // An earlier release, from its offline copy, would pass over a table's link.
        Link::Invitation(_) | Link::Seat(_) | Link::Return(_) => {
            let folder = home.rsplit_once('/').map_or("", |(folder, _)| folder);
            format!("{folder}/{JOIN}#{}", link.fragment())
        }
        _ => format!("{home}#{}", link.fragment()),
    }
}

pub(super) fn fragment() -> Option<String> {
    Some(window().location().hash().ok()?.strip_prefix('#')?.to_owned())
}

pub(super) fn remove_fragment() {
    if let (Some(_), Ok(history)) = (fragment(), window().history()) {
        let state = history.state().unwrap_or_default();
        drop(history.replace_state_with_url(&state, "", Some(&here())));
    }
}

/// The address to hand out: the one that the host names as the game's, or else this page's.
pub fn home() -> String {
    let canonical = document().query_selector("link[rel=canonical]").ok().flatten();
    let here = || here().trim_end_matches(JOIN).to_owned();
    canonical.and_then(|link| link.get_attribute("href")).unwrap_or_else(here)
}

fn here() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}
