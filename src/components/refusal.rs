use leptos::prelude::*;

/// Why what the player typed or offered was not taken, for as long as there is a reason.
#[component]
pub fn Refusal(#[prop(into)] reason: Signal<Option<String>>) -> impl IntoView {
    move || {
        let reason = reason.get()?;
        Some(view! {
            <p class="refusal" role="alert">
                {reason}
            </p>
        })
    }
}
