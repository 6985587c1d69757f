use emberdeep_rules::Icon;
use leptos::prelude::*;

/// A decorative picture in the current text colour. Size it with `font-size`, or with `width` and `height` in `class`.
#[component]
pub fn Art(icon: Icon, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! {
        <span
            class=format!("art {class}")
            style=format!("mask-image:url(icons/{}.svg)", icon.0)
            aria-hidden="true"
        ></span>
    }
}
