//! The invitation: as a link, a QR code and a short code.

use std::fmt::Write;

use emberdeep_protocol::Request;
use emberdeep_protocol::limits::CODE_MINUTES;
use emberdeep_rules::Icon;
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::components::button::{Button, Tone};
use crate::components::copy_button::CopyButton;
use crate::table::{Table, net};
use crate::widgets::invitation::invitation_link;

/// The light border that a camera needs, in modules.
const QUIET: i32 = 3;

pub fn invite(table: Table) -> AnyView {
    on_cleanup(move || table.code.set(None));
    let link = Memo::new(move |_| invitation_link(table));
    let is_closed = Memo::new(move |_| table.company.read().is_closed);
    let has_a_say = Memo::new(move |_| table.company.read().has_a_say(table.me.get()));
    let code = move || {
        match table.code.get() {
        Some(code) => view! {
            <p class="invite__code">
                <b data-testid="invite-code">{code.to_string()}</b>
                <span class="note">{format!("Typed under Play together, within {CODE_MINUTES} minutes")}</span>
            </p>
        }
        .into_any(),
        None => view! { <Button on_press=move || table.ask(Request::Code)>"Get a short code"</Button> }.into_any(),
    }
    };
    let ways = move || {
        if is_closed.get() {
            return view! { <p class="note">"The table is closed to newcomers."</p> }.into_any();
        }
        view! {
            <div class="invite">
                {link.get().map(|link| qr_code(&link))}
                <div class="invite__ways">{link.get().map(send)} {move || has_a_say.get().then_some(code)}</div>
            </div>
            {link.get().map_or_else(no_link, whole_link)}
        }
        .into_any()
    };
    view! {
        <h3 class="eyebrow">"Invite a friend"</h3>
        {ways}
    }
    .into_any()
}

fn whole_link(link: String) -> AnyView {
    view! { <p class="well copy-text invite__link" data-testid="invite-link">{link}</p> }.into_any()
}

fn no_link() -> AnyView {
    view! { <p class="note">"The link is not on this device. The host can make a new one."</p> }
        .into_any()
}

fn send(link: String) -> AnyView {
    let text = Ok(link.clone());
    let share = net::can_share().then(|| {
        view! { <Button icon=Icon("share") on_press=move || net::share(&link)>"Send link"</Button> }
    });
    view! { <CopyButton name="Copy link" text tone=Tone::Primary /> {share} }.into_any()
}

fn qr_code(text: &str) -> Option<AnyView> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let mut path = String::new();
    for (x, y) in modules.filter(|&(x, y)| code.get_module(x, y)) {
        write!(path, "M{x} {y}h1v1h-1z").ok()?;
    }
    let side = code.size() + 2 * QUIET;
    let frame = format!("-{QUIET} -{QUIET} {side} {side}");
    let picture = view! {
        <svg class="invite__qr" viewBox=frame role="img" aria-label="QR code of the link">
            <path d=path />
        </svg>
    };
    Some(picture.into_any())
}
