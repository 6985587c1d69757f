use super::confirm::ConfirmLoss;
use super::summary::{Summary, describe, watch};
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::session::{NewGame, use_session};
use crate::storage::{Slot, SlotId, use_storage};
use emberdeep_rules::LoadError;
use leptos::prelude::*;

/// Asks which game a new one may replace. A save from a newer release is never on offer.
#[component]
pub fn MakeRoom(game: NewGame) -> impl IntoView {
    let (session, storage) = (use_session(), use_storage());
    let on_close = move || _ = session.take_awaiting_game();
    let slots = untrack(|| session.slots_for(&game));
    let (title, advice) = if slots.len() > 1 {
        ("All slots are full", "Choose a game to replace. Nothing goes until you confirm.")
    } else {
        ("A game is in the way", "Only one game of this kind is kept at a time.")
    };
    let newcomer =
        (!game.play).then(|| format!("“{}” is not imported yet. ", game.playthrough.name()));
    let chosen = RwSignal::new(None::<Slot>);
    let replace = move |id| {
        if let Some(game) = session.take_awaiting_game() {
            session.give_up(id, Some(game));
        }
    };
    let card = move |id: SlotId| {
        let slot = watch(id);
        let choose = move || match untrack(|| storage.slot(id)) {
            named if named.save.is_some() => chosen.set(Some(named)),
            _ => replace(id),
        };
        let content = move || {
            let slot = slot.get();
            let read = slot.playthrough();
            let blocked = matches!(read, Some(Err(LoadError::Newer(_))))
                .then(|| "A save from a newer release is never overwritten.".to_owned());
            let (tone, verb) =
                if read.is_some() { (Tone::Danger, "Replace") } else { (Tone::Primary, "Use it") };
            let body = match read {
                Some(Ok(playthrough)) => {
                    let name = playthrough.name().to_string();
                    view! {
                        <h3 class="slot-card__name" dir="auto">{name}</h3>
                        <Summary playthrough played_at=slot.played_at />
                    }
                    .into_any()
                }
                _ => view! { <p>{describe(&slot)}</p> }.into_any(),
            };
            view! {
                {body}
                <div class="slot-card__actions"><Button on_press=choose tone blocked>{verb}</Button></div>
            }
        };
        view! { <li class="slot-card">{content}</li> }
    };
    let confirm = move || {
        let named = chosen.get()?;
        let id = named.id;
        Some(view! {
            <ConfirmLoss named verb="Replace" on_confirm=move || replace(id) on_close=move || chosen.set(None) />
        })
    };
    let actions = move || view! { <Button on_press=on_close default=true>"Cancel"</Button> };
    view! {
        <Dialog title on_close actions>
            <div class="stack">
                <p>{newcomer} {advice}</p>
                <ul class="stack">{slots.into_iter().map(card).collect_view()}</ul>
            </div>
        </Dialog>
        {confirm}
    }
    .into_any()
}
