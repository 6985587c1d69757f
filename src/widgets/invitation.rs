//! The link that brings a friend to the open game's table.

use emberdeep_rules::Icon;
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::overlays::{self, Panel};
use crate::session::{address, link::Link};
use crate::table::{Table, use_table};

/// None if this device does not have the one that works now.
pub fn invitation_link(table: Table) -> Option<String> {
    table.invitation().map(|ticket| address::of(&Link::Invitation(ticket)))
}

/// Between fights, for whoever made a table for friends. Seats shows the same link, so this gives way to it.
#[component]
pub fn InvitationStrip() -> impl IntoView {
    let table = use_table();
    let link = Memo::new(move |_| table.is_gathering().then(|| invitation_link(table))?);
    let id = || (!overlays::panels().contains(&Panel::Seats)).then_some("invite-link");
    move || {
        let link = link.get()?;
        Some(view! {
            <div class="invite-strip">
                <p class="invite-strip__words">
                    <b class="eyebrow">"Friends join by this link"</b>
                    <span class="invite-strip__link" data-testid=id>{link}</span>
                </p>
                <Button tone=Tone::Primary icon=Icon("share") on_press=|| overlays::open_panel(Panel::Seats)>
                    "Invite"
                </Button>
            </div>
        })
    }
}
