use super::summary::describe;
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::session::use_session;
use crate::storage::{Reader, SlotId, use_storage};
use leptos::prelude::*;

/// The last word before a slot's game is lost. Keeping it is the default.
#[component]
pub fn ConfirmLoss(
    id: SlotId,
    reader: Reader,
    /// "Delete" or "Replace".
    verb: &'static str,
    on_confirm: Callback<()>,
    on_close: Callback<()>,
) -> impl IntoView {
    let (session, storage) = (use_session(), use_storage());
    let loss = describe(&untrack(|| storage.slot(id)), reader);
    let actions = move || {
        view! {
            <Button on_press=on_close default=true>
                "Keep it"
            </Button>
            <Button on_press=move || session.export(id)>"Export first"</Button>
            <Button on_press=on_confirm tone=Tone::Danger>
                {verb}
            </Button>
        }
    };
    view! {
        <Dialog title=format!("{verb} this game?") class="dialog--narrow" on_close actions>
            <div class="stack">
                <p class="well slot-card__loss">{loss}</p>
                <p>"It will be gone for good."</p>
            </div>
        </Dialog>
    }
}
