use super::context::use_storage;
use super::slots::SaveState;
use leptos::prelude::*;

/// Says whether every step of the open game is committed. Empty in a game that takes no slot.
#[component]
pub fn SaveStatus(
    /// Speak for every slot instead.
    #[prop(optional)]
    of_all: bool,
) -> impl IntoView {
    let storage = use_storage();
    let state = Memo::new(move |_| match storage.open_slot() {
        _ if of_all => storage.state_of_all(),
        Some(id) => storage.state_of(id),
        None => SaveState::Nothing,
    });
    let look = move || match state.get() {
        SaveState::Nothing => ("save-status", ""),
        SaveState::Saving => ("save-status save-status--saving", "Saving"),
        SaveState::Saved => ("save-status save-status--saved", "Saved"),
        SaveState::Failed(_) => ("save-status save-status--failed", "Not saved"),
    };
    view! {
        <span class=move || look().0 data-testid="save-status">
            {move || look().1}
        </span>
    }
}
