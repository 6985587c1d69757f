//! A short message over everything else, which goes by itself.

use std::time::Duration;

use leptos::prelude::*;

use crate::overlays;
use crate::platform::dom;

const SHOWN_FOR: Duration = Duration::from_secs(4);

pub fn show(text: &str) {
    let _ = try_show(text);
}

fn try_show(text: &str) -> Option<()> {
    if let Ok(Some(previous)) = document().query_selector(".toast") {
        previous.remove();
    }
    let toast = dom::append(&overlays::foreground()?, "p", "toast")?;
    toast.set_attribute("role", "status").ok()?;
    toast.set_text_content(Some(text));
    set_timeout(move || toast.remove(), SHOWN_FOR);
    Some(())
}
