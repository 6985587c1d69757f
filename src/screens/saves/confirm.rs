use super::summary::describe;
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::components::refusal::Refusal;
use crate::session::use_session;
use crate::storage::Slot;
use leptos::prelude::*;

const CHANGED: &str =
    "Another tab has changed this slot since you were asked, so nothing was done to it.";

/// An answer to a question about the record that was `named`, which acts on no other. Call it from that dialog.
pub fn about(named: Slot, refusal: RwSignal<Option<String>>, act: Callback<()>) -> Callback<()> {
    let session = use_session();
    Callback::new(move |()| {
        session.recheck(named.clone(), move |is_same| match is_same {
            _ if refusal.is_disposed() => {}
            true => _ = act.try_run(()),
            false => refusal.set(Some(CHANGED.into())),
        });
    })
}

/// The last word before a slot's game is lost. Keeping it is the default.
#[component]
pub fn ConfirmLoss(
    named: Slot,
    /// "Delete" or "Replace".
    verb: &'static str,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (loss, refusal) = (describe(&named), RwSignal::new(None));
    let other =
        named.is_stale().then_some(" It was never saved. The other tab’s newer game stays.");
    let fate = match named.ticket() {
        Some(_) => {
            "It will be gone from this device. Its table stays on the server, and its private link still works."
        }
        None => "It will be gone for good.",
    };
    let confirm = about(named.clone(), refusal, on_confirm);
    let actions = move || {
        view! {
            <Button on_press=on_close default=true>"Keep it"</Button>
            <Button on_press=move || named.export()>"Export first"</Button>
            <Button on_press=confirm tone=Tone::Danger>{verb}</Button>
        }
    };
    view! {
        <Dialog title=format!("{verb} this game?") class="dialog--narrow" on_close actions>
            <div class="stack">
                <p class="well slot-card__loss">{loss}</p>
                <p>{fate} {other}</p>
                <Refusal reason=refusal />
            </div>
        </Dialog>
    }
}
