use crate::components::button::{Button, Tone};
use crate::components::{dialog::Dialog, toast};
use emberdeep_rules::Icon;
use js_sys::Reflect;
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// Copies text, or shows it to be copied by hand where the browser won't.
#[component]
pub fn CopyButton(
    name: &'static str,
    /// The text, or why there is none.
    #[prop(into)]
    text: Signal<Result<String, String>>,
    #[prop(optional)] tone: Tone,
) -> impl IntoView {
    let by_hand = RwSignal::new(None);
    let copy = move || {
        let Ok(text) = text.get_untracked() else { return };
        let copying = write_clipboard(&text);
        spawn_local(async move {
            if let Some(copying) = copying
                && copying.await.is_ok()
            {
                toast::show("Copied");
            } else {
                by_hand.try_set(Some(text));
            }
        });
    };
    let dialog = move || {
        let text: String = by_hand.get()?;
        Some(view! {
            <Dialog title=name class="dialog--narrow" on_close=move || by_hand.set(None)>
                <div class="stack">
                    <p class="note">
                        "This browser won’t let the game copy for you. Select the text and copy it."
                    </p>
                    <p class="well copy-text" data-testid="copy-text">
                        {text}
                    </p>
                </div>
            </Dialog>
        })
    };
    view! {
        <Button
            on_press=copy
            tone
            icon=Icon("quill-ink")
            blocked=Signal::derive(move || text.get().err())
        >
            {name}
        </Button>
        {dialog}
    }
}

/// `None` outside a secure context, which has no clipboard.
fn write_clipboard(text: &str) -> Option<JsFuture> {
    let navigator = window().navigator();
    let exists = Reflect::get(&navigator, &"clipboard".into()).ok()?.is_object();
    exists.then(|| navigator.clipboard().write_text(text).into())
}
