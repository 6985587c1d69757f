use std::sync::atomic::{AtomicU32, Ordering};

use leptos::{ev, html, prelude::*};

use crate::overlays::{self, NoticeBoard};

/// Keeps the dialogs within the calling view shut until it is given.
#[derive(Clone, Copy)]
pub struct Cue(RwSignal<bool>);

impl Cue {
    pub fn provide() -> Self {
        let cue = Self(RwSignal::new(false));
        provide_context(cue);
        cue
    }

    pub fn give(self) {
        self.0.set(true);
    }
}

/// A modal dialog, open for as long as it is mounted.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    /// Makes it closable by its cross, Escape, the backdrop and Back. It should unmount the dialog, or ask first.
    /// A dialog without it is a prompt.
    #[prop(optional, into)]
    on_close: Option<Callback<()>>,
    /// The buttons that stay in view under the scrolling body.
    #[prop(optional, into)]
    actions: Option<ViewFnOnce>,
    /// Has a screen reader read the body as it opens, as it does a prompt's.
    #[prop(optional)]
    read_out: bool,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    static OPENED: AtomicU32 = AtomicU32::new(0);
    let number = OPENED.fetch_add(1, Ordering::Relaxed);
    let title_id = move || format!("dialog-title-{number}");
    let body_id = move || format!("dialog-body-{number}");
    let node = NodeRef::<html::Dialog>::new();
    let cue = use_context::<Cue>();
    Effect::new(move || {
        if let Some(dialog) = node.get().filter(|_| cue.is_none_or(|Cue(is_given)| is_given.get()))
        {
            overlays::show_dialog(dialog, on_close);
        }
    });

    let close = move || {
        if let Some(on_close) = on_close {
            on_close.try_run(());
        }
    };
    // A drag from the panel to the backdrop is also a click on the backdrop.
    let began_on_backdrop = StoredValue::new(false);
    let note_press = move |event: ev::PointerEvent| {
        began_on_backdrop.set_value(event.target() == event.current_target());
    };
    let close_from_backdrop = move |event: ev::MouseEvent| {
        let on_backdrop = event.target() == event.current_target();
        if on_backdrop && began_on_backdrop.try_get_value() == Some(true) {
            close();
        }
    };
    let cross = on_close.map(|_| {
        view! { <button type="button" class="dialog__close" aria-label="Close" on:click=move |_| close()></button> }
    });

    view! {
        // The dialog is lifted out of this, which keeps its place among the views round it.
        <div hidden>
            <dialog
                node_ref=node
                class=format!("dialog {class}")
                aria-modal="true"
                aria-labelledby=title_id()
                aria-describedby=(read_out || on_close.is_none()).then(body_id)
                on:pointerdown=note_press
                on:click=close_from_backdrop
            >
                <NoticeBoard />
                <div class="dialog__panel">
                    <div class="dialog__header">
                        <h2 class="dialog__title" id=title_id() tabindex="-1">
                            {title}
                        </h2>
                        <div class="divider"></div>
                        {cross}
                    </div>
                    <div class="dialog__body" id=body_id() tabindex="0">
                        {children()}
                    </div>
                    {actions.map(|actions| view! { <div class="dialog__actions">{actions.run()}</div> })}
                </div>
            </dialog>
        </div>
    }
}
