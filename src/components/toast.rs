//! A short message over everything else, which goes by itself.

use std::time::Duration;

use leptos::prelude::*;

const SHOWN_FOR: Duration = Duration::from_secs(4);

pub fn show(text: &str) {
    let _ = try_show(text);
}

fn try_show(text: &str) -> Option<()> {
    let document = document();
    if let Ok(Some(previous)) = document.query_selector(".toast") {
        previous.remove();
    }
    // Everything outside the top dialog is inert, and hidden from screen readers.
    let dialog =
        document.active_element().and_then(|focused| focused.closest("dialog[open]").ok()?);
    let host = dialog.or_else(|| document.body().map(Into::into))?;
    let toast = document.create_element("p").ok()?;
    toast.set_class_name("toast");
    toast.set_attribute("role", "status").ok()?;
    host.append_child(&toast).ok()?;
    toast.set_text_content(Some(text));
    set_timeout(move || toast.remove(), SHOWN_FOR);
    Some(())
}
