use emberdeep_rules::Mode;
use leptos::prelude::*;

use crate::overlays::{self, Panel};
use crate::play::use_controller;
use crate::session::use_session;

/// Closes the open game. An unfinished tutorial is kept nowhere, so leaving it asks first.
pub fn exit_to_title() -> Callback<()> {
    let (session, campaign) = (use_session(), use_controller().campaign());
    Callback::new(move |()| {
        let is_unfinished_tutorial = campaign.read_untracked().as_ref().is_some_and(|open| {
            matches!(open.mode(), Mode::Tutorial) && !open.lesson().is_some_and(|it| it.finished)
        });
        if is_unfinished_tutorial {
            overlays::open_panel(Panel::LeaveTutorial);
        } else {
            session.leave();
        }
    })
}
