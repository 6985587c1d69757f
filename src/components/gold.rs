use leptos::prelude::*;

/// A coin and an amount.
#[component]
pub fn Gold(
    #[prop(into)] amount: Signal<u32>,
    /// The test id of the number.
    #[prop(optional)]
    id: Option<&'static str>,
) -> impl IntoView {
    view! {
        <span class="gold">
            <span data-testid=id>{move || amount.get().to_string()}</span>
            <span class="visually-hidden">" gold"</span>
        </span>
    }
}
