use std::sync::atomic::{AtomicU32, Ordering};

use leptos::{ev, html, prelude::*};
use send_wrapper::SendWrapper;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement, HtmlElement};

use super::press::DoubleTapShield;
use crate::platform::back_button;

/// Where the press now in progress began.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    /// Before the dialog opened, or as the second half of a double tap.
    Stray,
    Backdrop,
    Panel,
}

/// A modal dialog, open for as long as it is mounted.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    /// Makes it closable by its cross, Escape, the backdrop and the Back button. It should unmount the dialog.
    #[prop(optional, into)]
    on_close: Option<Callback<()>>,
    /// The buttons that stay in view under the scrolling body.
    #[prop(optional, into)]
    actions: Option<ViewFnOnce>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    static OPENED: AtomicU32 = AtomicU32::new(0);
    let title_id = format!("dialog-title-{}", OPENED.fetch_add(1, Ordering::Relaxed));
    let node = NodeRef::<html::Dialog>::new();
    let press = StoredValue::new(Press::Stray);
    let close = move || {
        if let Some(on_close) = on_close {
            on_close.try_run(());
        }
    };

    if let Some(on_close) = on_close {
        back_button::intercept(on_close);
    }
    restore_focus_on_cleanup();
    Effect::new(move || {
        if let Some(dialog) = node.get() {
            open(&dialog);
        }
    });

    let note_press = move |event: ev::PointerEvent| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        press.set_value(match target {
            Some(target) if target.class_name() == "tap-shield" => Press::Stray,
            Some(target) if target.has_type::<HtmlDialogElement>() => Press::Backdrop,
            _ => Press::Panel,
        });
    };
    let vet_click = move |event: ev::MouseEvent| {
        // Keys and screen readers click without a press.
        let pressed = event.detail() > 0;
        match press.try_get_value() {
            Some(Press::Stray) if pressed => swallow(&event),
            Some(Press::Backdrop) if pressed && event.target() == event.current_target() => close(),
            _ => {}
        }
    };
    let vet_key = move |event: ev::KeyboardEvent| match event.key().as_str() {
        "Escape" => {
            swallow(&event);
            if !event.repeat() {
                close();
            }
        }
        "Enter" | " " if event.repeat() => swallow(&event),
        _ => {}
    };
    // A browser may close a dialog whatever the page says, as Android's Back gesture does.
    let closed_by_browser = move |_: Event| match node.try_get_untracked().flatten() {
        Some(dialog) if on_close.is_none() && dialog.is_connected() => open(&dialog),
        _ => close(),
    };

    view! {
        <dialog
            node_ref=node
            class=format!("dialog {class}")
            aria-labelledby=title_id.clone()
            on:pointerdown:capture=note_press
            on:click:capture=vet_click
            on:keydown=vet_key
            on:close=closed_by_browser
        >
            <div class="dialog__panel">
                <div class="dialog__header">
                    <h2 class="dialog__title" id=title_id.clone() tabindex="-1">
                        {title}
                    </h2>
                    <div class="divider"></div>
                    {on_close
                        .map(|_| {
                            view! {
                                <button
                                    type="button"
                                    class="dialog__close"
                                    aria-label="Close"
                                    on:click=move |_| close()
                                ></button>
                            }
                        })}
                </div>
                <div class="dialog__body" tabindex="0">
                    {children()}
                </div>
                {actions
                    .map(|actions| view! { <div class="dialog__actions">{actions.run()}</div> })}
            </div>
            <DoubleTapShield />
        </dialog>
    }
}

fn open(dialog: &HtmlDialogElement) {
    if dialog.open() || dialog.show_modal().is_err() {
        return;
    }
    let first = ["[data-default]", ".dialog__title"]
        .iter()
        .find_map(|selector| dialog.query_selector(selector).ok()?);
    if let Some(first) = first {
        let _ = first.unchecked_into::<HtmlElement>().focus();
    }
}

/// The browser returns the focus when a dialog is closed, but not when it is removed.
fn restore_focus_on_cleanup() {
    let opener =
        document().active_element().and_then(|element| element.dyn_into::<HtmlElement>().ok());
    let opener = SendWrapper::new(opener);
    on_cleanup(move || {
        queue_microtask(move || {
            let document = document();
            let lost = document.active_element() == document.body().map(Into::into);
            if let Some(opener) = opener.take().filter(|_| lost) {
                let _ = opener.focus();
            }
        });
    });
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}
