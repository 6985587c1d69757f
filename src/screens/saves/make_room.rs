use super::{
    confirm::ConfirmLoss,
    summary::{Summary, describe},
};
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::session::{NewGame, use_session};
use crate::storage::{Reader, SlotId, use_storage};
use emberdeep_rules::LoadError;
use leptos::prelude::*;

/// Asks which game a new one may replace. A save from a newer release is never on offer.
#[component]
pub fn MakeRoom(game: NewGame, reader: Reader) -> impl IntoView {
    let (session, storage) = (use_session(), use_storage());
    let on_close = move || session.drop_awaiting_game();
    let slots = untrack(|| session.slots_for(&game.campaign));
    let (title, advice) = if slots.len() > 1 {
        ("All slots are full", "Choose a game to replace. Nothing goes until you confirm.")
    } else {
        ("A game is in the way", "Only one game of this kind is kept at a time.")
    };
    let game = StoredValue::new(game);
    let chosen = RwSignal::new(None);
    let card = move |id: SlotId| {
        let slot = untrack(|| storage.slot(id));
        let read = slot.campaign(reader);
        let newer = matches!(read, Some(Err(LoadError::Newer { .. })));
        let body = match read {
            Some(Ok(campaign)) => {
                let name = campaign.name().to_string();
                view! {
                    <h3 class="slot-card__name" dir="auto">
                        {name}
                    </h3>
                    <Summary campaign played_at=slot.played_at />
                }
                .into_any()
            }
            _ => view! { <p>{describe(&slot, reader)}</p> }.into_any(),
        };
        let blocked = newer.then(|| "A save from a newer release is never overwritten.".to_owned());
        view! {
            <li class="slot-card">
                {body} <div class="slot-card__actions">
                    <Button on_press=move || chosen.set(Some(id)) tone=Tone::Danger blocked>
                        "Replace"
                    </Button>
                </div>
            </li>
        }
    };
    let confirm = move || {
        let id = chosen.get()?;
        let on_confirm = Callback::new(move |()| session.put_in_slot(id, game.get_value()));
        Some(view! {
            <ConfirmLoss
                id
                reader
                verb="Replace"
                on_confirm
                on_close=Callback::new(move |()| chosen.set(None))
            />
        })
    };
    view! {
        <Dialog
            title
            on_close
            actions=move || {
                view! {
                    <Button on_press=on_close default=true>
                        "Cancel"
                    </Button>
                }
            }
        >
            <div class="stack">
                <p>{advice}</p>
                <ul class="stack">{slots.into_iter().map(card).collect_view()}</ul>
            </div>
        </Dialog>
        {confirm}
    }
}
