use leptos::prelude::*;

use crate::session::use_session;

/// Closes the open game, asking first if that would lose it.
pub fn exit_to_title() -> Callback<()> {
    let session = use_session();
    Callback::new(move |()| {
        if !session.asks_before_leaving() {
            session.leave();
        }
    })
}
