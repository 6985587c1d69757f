use emberdeep_protocol::Code;
use leptos::{ev, prelude::*};

use crate::components::button::Button;
use crate::components::toast;
use crate::session::use_session;

/// For one who has come to join a friend's table, rather than to make one.
pub fn code_field() -> AnyView {
    let (session, typed) = (use_session(), RwSignal::new(String::new()));
    let join = move || match typed.read_untracked().trim().parse::<Code>() {
        Ok(code) => session.join_by_code(code),
        Err(_) => toast::show("A code is eight letters and digits, such as 7KQ2-M9XD."),
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        join();
    };
    view! {
        <form class="join-code" on:submit=submit>
            <input
                class="input"
                aria-label="A friend’s code"
                placeholder="Or type a friend’s code"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false"
                maxlength="20"
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <Button on_press=join>"Join"</Button>
        </form>
    }
    .into_any()
}
