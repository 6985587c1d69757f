use leptos::prelude::*;

/// Turns a card over in 3D, from `front` to `back`.
#[component]
pub fn HeroCardFlip(front: AnyView, back: AnyView) -> impl IntoView {
    view! {
        <div class="flip">
            <div class="flip__card">
                <div class="flip__side flip__side--front" aria-hidden="true">
                    {front}
                </div>
                <div class="flip__side">{back}</div>
            </div>
        </div>
    }
}
