//! What the player sees of a late part: that it is on its way, or that it failed to arrive.

use leptos::prelude::*;

use super::button::{Button, Tone};
use super::dialog::Dialog;
use crate::platform::late::{self, Failure};

/// Mounted once, by the app.
#[component]
pub fn LateNotice() -> impl IntoView {
    let failure = Memo::new(|_| late::failure());
    view! {
        <div class="late-progress" hidden=|| !late::is_loading()></div>
        {move || failure.get().map(failure_dialog)}
    }
}

fn failure_dialog(Failure { optional }: Failure) -> AnyView {
    const TITLE: &str = "Part of the game did not load";
    let actions = || {
        view! {
            <Button on_press=|| drop(location().reload())>"Reload"</Button>
            <Button on_press=late::retry tone=Tone::Primary default=true>
                "Retry"
            </Button>
        }
    };
    let advice = || {
        view! {
            <p role="alert">"Check your connection, then retry. Your game and your saves are untouched."</p>
            <p>"If that does not help, a new release may have replaced this one: reload to get it."</p>
        }
    };
    if optional {
        view! { <Dialog title=TITLE class="dialog--narrow" actions on_close=late::give_up>{advice()}</Dialog> }
            .into_any()
    } else {
        view! { <Dialog title=TITLE class="dialog--narrow" actions>{advice()}</Dialog> }.into_any()
    }
}
