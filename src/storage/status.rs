use super::{SaveState, use_storage};
use leptos::prelude::*;

/// Says whether every step so far is committed. Empty in a game that takes no slot.
#[component]
pub fn SaveStatus() -> impl IntoView {
    let storage = use_storage();
    let state = Memo::new(move |_| storage.state());
    let look = move || match state.get() {
        SaveState::Nothing => ("save-status", ""),
        SaveState::Saving => ("save-status save-status--saving", "Saving"),
        SaveState::Saved => ("save-status save-status--saved", "Saved"),
        SaveState::Failed => ("save-status save-status--failed", "Not saved"),
    };
    view! {
        <span class=move || look().0 data-testid="save-status">
            {move || look().1}
        </span>
    }
}
