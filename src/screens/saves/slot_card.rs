use super::{confirm::ConfirmLoss, summary::Summary};
use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::components::refusal::Refusal;
use crate::session::use_session;
use crate::storage::{Reader, Slot, SlotId, file, use_storage};
use emberdeep_rules::{Campaign, Icon, LoadError, MAX_NAME_CHARS, StudyCommand};
use leptos::{ev, html, prelude::*};

/// A campaign slot, filled or not. Any other game shows only while it is unfinished.
#[component]
pub fn SlotCard(id: SlotId, reader: Reader) -> impl IntoView {
    let (session, storage) = (use_session(), use_storage());
    // A write that lands changes nothing on the card, and must not take the focus from it.
    let differs = |old: Option<&Slot>, new: Option<&Slot>| {
        old.zip(new).is_none_or(|(old, new)| old.save != new.save || old.damaged != new.damaged)
    };
    let slot = Memo::new_with_compare(move |_| storage.slot(id), differs);
    let deleting = RwSignal::new(false);
    let renaming = RwSignal::new(false);
    let node = NodeRef::<html::Li>::new();
    let is_fresh = move || session.imported() == Some(id);
    Effect::new(move || {
        if let Some(card) = node.get().filter(|_| is_fresh()) {
            card.scroll_into_view_with_bool(false);
        }
    });

    let card = move || {
        let slot = slot.get();
        let Some(read) = slot.campaign(reader).filter(|_| !slot.is_vacant(reader)) else {
            return empty(id);
        };
        let (body, main_action) = match read {
            Ok(campaign) => (
                playable(&slot, campaign, renaming),
                Some(
                    view! {
                        <Button on_press=move || session.play(id) tone=Tone::Primary>
                            "Play"
                        </Button>
                    }
                    .into_any(),
                ),
            ),
            Err(error) => unreadable(&slot, &error, reader),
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
                    {main_action} <Button on_press=move || session.export(id)>"Export"</Button>
                    <Button
                        on_press=move || deleting.set(true)
                        icon=Icon("trash-can")
                        label="Delete"
                    />
                </div>
            </li>
        }
        .into_any()
    };
    let confirm = move || {
        let on_close = Callback::new(move |()| deleting.set(false));
        let on_confirm = Callback::new(move |()| {
            deleting.set(false);
            storage.delete(id);
        });
        view! {
            <li class="slot-card__dialog">
                <ConfirmLoss id reader verb="Delete" on_confirm on_close />
            </li>
        }
    };
    let rename = move || {
        view! {
            <li class="slot-card__dialog">
                <Rename id reader on_close=Callback::new(move |()| renaming.set(false)) />
            </li>
        }
    };
    (card, move || deleting.get().then(confirm), move || renaming.get().then(rename))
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

fn playable(slot: &Slot, campaign: Campaign, renaming: RwSignal<bool>) -> AnyView {
    let name = campaign.name().to_string();
    let rename = || {
        view! {
            <Button
                on_press=move || renaming.set(true)
                tone=Tone::Quiet
                icon=Icon("quill-ink")
                label="Rename"
            />
        }
    };
    let quest = campaign.game().map_or_else(|| campaign.next_quest(), |game| game.quest());
    let icon = campaign.expedition().map_or(quest.adventure().icon(), |_| Icon("treasure-map"));
    view! {
        <Art icon class="slot-card__emblem" />
        <div class="slot-card__heading">
            <div>
                <p class="eyebrow">{slot.id.title()}</p>
                <h3 class="slot-card__name" dir="auto">
                    {name}
                </h3>
            </div>
            {slot.id.is_campaign().then(rename)}
        </div>
        <Summary campaign played_at=slot.played_at />
    }
    .into_any()
}

/// What is wrong, and the button that mends it if one can.
fn unreadable(slot: &Slot, error: &LoadError, reader: Reader) -> (AnyView, Option<AnyView>) {
    let (storage, id) = (use_storage(), slot.id);
    let is_newer = matches!(error, LoadError::Newer { .. });
    let backup = slot.good_backup(reader).filter(|_| !is_newer);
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
    let restore = |backup: Campaign| {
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
fn Rename(id: SlotId, reader: Reader, on_close: Callback<()>) -> impl IntoView {
    let storage = use_storage();
    let stored = move || untrack(|| storage.slot(id)).campaign(reader)?.ok();
    let name =
        RwSignal::new(stored().map(|campaign| campaign.name().to_string()).unwrap_or_default());
    let refusal = RwSignal::new(None::<String>);
    let rename = move || {
        let Some(mut campaign) = stored() else { return on_close.run(()) };
        match campaign.apply(StudyCommand::Rename(name.get_untracked())) {
            Ok(_) => {
                storage.amend(id, &campaign);
                on_close.run(());
            }
            Err(illegal) => refusal.set(Some(illegal.to_string())),
        }
    };
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        rename();
    };
    let actions = move || {
        view! {
            <Button on_press=rename tone=Tone::Primary>
                "Rename"
            </Button>
        }
    };
    view! {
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
    }
}
