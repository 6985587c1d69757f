use super::confirm::{ConfirmLoss, about};
use super::online;
use super::summary::{Summary, watch};
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::components::refusal::Refusal;
use crate::session::use_session;
use crate::storage::{Slot, SlotId, file, use_storage};
use emberdeep_rules::{Icon, LoadError, MAX_NAME_CHARS, Playthrough, StudyCommand};
use leptos::{ev, html, prelude::*};

/// A campaign slot, filled or not. Any other game shows only while it is unfinished.
#[component]
pub fn SlotCard(id: SlotId) -> impl IntoView {
    let (session, storage) = (use_session(), use_storage());
    let slot = watch(id);
    // Each holds the record that its question is about.
    let (deleting, renaming) = (RwSignal::new(None::<Slot>), RwSignal::new(None::<Slot>));
    let now = move || untrack(|| storage.slot(id));
    let node = NodeRef::<html::Li>::new();
    let is_fresh = move || session.imported() == Some(id);
    Effect::new(move || {
        if let Some(card) = node.get().filter(|_| is_fresh()) {
            card.scroll_into_view_with_bool(false);
        }
    });

    let card = move || {
        let slot = slot.get();
        let Some(read) = slot.playthrough().filter(|_| !slot.is_vacant()) else {
            return empty(id);
        };
        let table = read.is_ok().then(|| online::table_of(&slot));
        let (body, main_action) = match read {
            Ok(playthrough) => (
                playable(&slot, playthrough, Callback::new(move |()| renaming.set(Some(now())))),
                Some(
                    view! {
                        <Button on_press=move || session.play(id) tone=Tone::Primary>
                            "Play"
                        </Button>
                    }
                    .into_any(),
                ),
            ),
            Err(error) => unreadable(&slot, &error),
        };
        view! {
            <li
                node_ref=node
                class=move || if is_fresh() { "slot-card slot-card--fresh" } else { "slot-card" }
                data-testid=id.key()
            >
                {body}
                {slot.damaged.map(|text| set_aside(id, text))}
                <div class="slot-card__actions">
                    {main_action} <Button on_press=move || now().export()>"Export"</Button>
                    <Button
                        on_press=move || deleting.set(Some(now()))
                        icon=Icon("trash-can")
                        label="Delete"
                    />
                </div>
                {table}
            </li>
        }
        .into_any()
    };
    let confirm = move |named| {
        let on_close = move || deleting.set(None);
        let on_confirm = move || {
            on_close();
            session.give_up(id, None);
        };
        view! { <li class="slot-card__dialog"><ConfirmLoss named verb="Delete" on_confirm on_close /></li> }
    };
    let rename = move |named| {
        view! { <li class="slot-card__dialog"><Rename named on_close=move || renaming.set(None) /></li> }
    };
    (card, move || deleting.get().map(confirm), move || renaming.get().map(rename))
}

fn empty(id: SlotId) -> AnyView {
    let card = || {
        view! {
            <li class="slot-card slot-card--empty" data-testid=id.key()>
                {id.title() + " is free"}
            </li>
        }
    };
    id.is_campaign().then(card).into_any()
}

fn playable(slot: &Slot, playthrough: Playthrough, on_rename: Callback<()>) -> AnyView {
    let name = playthrough.name().to_string();
    let rename = || {
        view! {
            <Button
                on_press=on_rename
                tone=Tone::Quiet
                icon=Icon("quill-ink")
                label="Rename"
            />
        }
    };
    let quest = playthrough.game().map_or_else(|| playthrough.next_quest(), |game| game.quest());
    let icon = playthrough.expedition().map_or(quest.adventure().icon(), |_| Icon("treasure-map"));
    view! {
        <Art icon class="slot-card__emblem" />
        <div class="slot-card__heading">
            <div>
                <p class="eyebrow">{slot.id.title()}</p>
                <h3 class="slot-card__name" dir="auto">
                    {name}
                </h3>
            </div>
            {(slot.id.is_campaign() && slot.ticket().is_none()).then(rename)}
        </div>
        <Summary playthrough played_at=slot.played_at />
    }
    .into_any()
}

/// What is wrong, and the button that mends it if one can.
fn unreadable(slot: &Slot, error: &LoadError) -> (AnyView, Option<AnyView>) {
    let (storage, id) = (use_storage(), slot.id);
    let is_newer = matches!(error, LoadError::Newer(_));
    let backup = slot.good_backup();
    let (heading, advice) = match &backup {
        _ if is_newer => ("From a newer release", "It is left exactly as it is.".to_owned()),
        Some(backup) => {
            ("Damaged save", format!("The previous copy of “{}” is good.", backup.name()))
        }
        None => (
            "Damaged save",
            "There is no earlier copy. It is kept, and can be exported.".to_owned(),
        ),
    };
    let cause = match error {
        LoadError::NotASave => "What is stored here is no longer a save.".to_owned(),
        error => error.to_string(),
    };
    let body = view! {
        <Art icon=Icon("broken-tablet") class="slot-card__emblem" />
        <div>
            <p class="eyebrow">{id.title()}</p>
            <h3 class="slot-card__name slot-card__name--trouble">{heading}</h3>
        </div>
        <p role="alert">{format!("{cause} {advice}")}</p>
    };
    let restore = |backup: Playthrough| {
        view! {
            <Button on_press=move || storage.restore(id, &backup) tone=Tone::Primary>
                "Restore previous copy"
            </Button>
        }
        .into_any()
    };
    (body.into_any(), backup.map(restore))
}

fn set_aside(id: SlotId, text: String) -> impl IntoView {
    let download = move || file::download(&file::name_for(&format!("{} damaged", id.key())), &text);
    view! {
        <Button on_press=download tone=Tone::Quiet icon=Icon("broken-tablet")>
            "Download the damaged copy"
        </Button>
    }
}

#[component]
fn Rename(named: Slot, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (storage, id, playthrough) = (use_storage(), named.id, named.playthrough()?.ok()?);
    let name = RwSignal::new(playthrough.name().to_string());
    let refusal = RwSignal::new(None::<String>);
    let store = move |()| {
        let mut playthrough = playthrough.clone();
        match playthrough.apply(StudyCommand::Rename(name.get_untracked())) {
            Ok(_) => {
                storage.amend(id, &playthrough);
                on_close.run(());
            }
            Err(illegal) => refusal.set(Some(illegal.to_string())),
        }
    };
    let rename = about(named, refusal, Callback::new(store));
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        rename.run(());
    };
    let actions = move || {
        view! {
            <Button on_press=rename tone=Tone::Primary>
                "Rename"
            </Button>
        }
    };
    Some(view! {
        <Dialog title="Name this game" class="dialog--narrow" on_close actions>
            <form class="stack" on:submit=submit>
                <label class="field">
                    <span class="eyebrow">"Name"</span>
                    <input
                        class="input"
                        dir="auto"
                        autocomplete="off"
                        data-default
                        prop:value=name.get_untracked()
                        on:input=move |event| name.set(event_target_value(&event))
                    />
                </label>
                <p class="note">{format!("Up to {MAX_NAME_CHARS} characters, in any script.")}</p>
                <Refusal reason=refusal />
            </form>
        </Dialog>
    })
}
