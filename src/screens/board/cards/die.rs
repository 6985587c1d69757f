use leptos::prelude::*;

/// A d20, tumbling until it has a `face`.
#[component]
pub fn Die(face: Option<u8>) -> impl IntoView {
    view! {
        <span
            class="die"
            class:die--tumbling=face.is_none()
            class:die--twenty=face == Some(20)
            data-testid="die"
        >
            <span class="die__body">{face}</span>
        </span>
    }
}
