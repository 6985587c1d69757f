use leptos::prelude::*;

/// A d20, tumbling until it has a `face`.
#[component]
pub fn Die(
    face: Option<u8>,
    /// It is the one of two that is not kept.
    #[prop(optional)]
    is_second: bool,
) -> impl IntoView {
    view! {
        <span
            class="die"
            class:die--tumbling=face.is_none()
            class:die--twenty=face == Some(20)
            class:die--second=is_second
            data-testid=if is_second { "other-die" } else { "die" }
        >
            <span class="die__body">{face}</span>
        </span>
    }
}
