//! A banner that lasts until its cause is gone, and never stops play. Only the most pressing one shows.

use crate::components::art::Art;
use crate::components::button::{Button, Tone};
use crate::components::toast;
use crate::platform::home_screen::{self, HomeScreen};
use crate::play::use_controller;
use crate::session::use_session;
use crate::storage::{Fault, Note, Remedy, SlotId, Storage, Unresolved, use_storage};
use emberdeep_rules::Icon;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

#[derive(Clone, Copy, PartialEq)]
enum Notice {
    NotSaved {
        /// `None` for the profile, or if there is no game yet to be unsaved.
        slot: Option<SlotId>,
        fault: Fault,
    },
    Update,
    HomeScreen(HomeScreen),
}

/// Mount once, above the screen.
#[component]
pub fn SessionNotices() -> impl IntoView {
    let (session, storage, controller) = (use_session(), use_storage(), use_controller());
    let update_offered = watch_for_updates(storage);
    let untold = home_screen::with_own_storage().filter(|_| Note::HomeScreenTold.read().is_none());
    let untold = RwSignal::new(untold);
    // Told on the title: in the browser once there is a game to leave behind, and on the Home Screen while none is.
    let home_screen = move || {
        let place = untold.get()?;
        let is_closed = controller.playthrough().read().is_none() && !session.is_watching();
        let has_games = !storage.by_recency().is_empty();
        let is_due = is_closed && has_games == (place == HomeScreen::CanBeAdded);
        (is_due && session.ready() && session.picker().is_none()).then_some(place)
    };
    let notice = Memo::new(move |_| match storage.faults().first() {
        Some(&(id, fault)) => Some(Notice::NotSaved { slot: Some(id), fault }),
        None if storage.is_unavailable() => {
            Some(Notice::NotSaved { slot: None, fault: Fault::Unavailable })
        }
        None if let Some(fault) = storage.profile_fault() => {
            Some(Notice::NotSaved { slot: None, fault })
        }
        None if update_offered.get() => Some(Notice::Update),
        None => home_screen().map(Notice::HomeScreen),
    });
    let shown = move || {
        notice.get().map(|notice| match notice {
            Notice::NotSaved { slot, fault } => not_saved(slot, fault),
            Notice::Update => update(update_offered),
            Notice::HomeScreen(place) => about_home_screen(place, untold),
        })
    };
    view! { <div class="save-notices">{shown}</div> }
}

fn not_saved(slot: Option<SlotId>, fault: Fault) -> AnyView {
    let storage = use_storage();
    let cause = match fault {
        Fault::Unavailable => {
            "This browser’s storage is blocked or not answering, so the game is not saved. You can still play, and \
             export it to a file."
        }
        Fault::Refused => {
            "Not saved: the browser refused the write, and its disk may be full. The last good save is kept."
        }
        Fault::Stale => {
            "Not saved: another tab has a newer game in this slot, and this tab will not overwrite it."
        }
    };
    let text = Memo::new(move |_| {
        let elsewhere = slot.filter(|&id| Some(id) != storage.open_slot());
        let subject = elsewhere.map(|id| id.title() + ". ").unwrap_or_default();
        let others: Vec<_> = storage.faults().iter().skip(1).map(|(id, _)| id.title()).collect();
        if others.is_empty() {
            format!("{subject}{cause}")
        } else {
            format!("{subject}{cause} Also not saved: {}.", others.join(", "))
        }
    });
    // A deletion that failed leaves nothing to export or keep.
    let game = slot.filter(|&id| untrack(|| storage.slot(id)).save.is_some());
    let export = |id| view! { <Button on_press=move || untrack(|| storage.slot(id)).export()>"Export"</Button> };
    let remedies = match (fault, slot) {
        (Fault::Stale, Some(id)) => stale_remedies(id, game.is_some() && id.is_campaign()),
        _ => primary_button("Retry", move || storage.refresh_soon()),
    };
    view! {
        <div class="save-notice" role="alert">
            <Art icon=Icon("hazard-sign") class="save-notice__icon" />
            <p class="save-notice__text">{text}</p>
            <div class="cluster">{remedies} {game.map(export)}</div>
        </div>
    }
    .into_any()
}

fn stale_remedies(id: SlotId, can_keep_both: bool) -> AnyView {
    let session = use_session();
    let apply = move |remedy| {
        spawn_local(async move {
            let Err(unresolved) = session.resolve(id, remedy).await else { return };
            toast::show(match unresolved {
                Unresolved::NothingNewer => "The other tab deleted its game, so this one is kept.",
                Unresolved::NoFreeSlot => "Every slot is full. Export this game instead.",
                Unresolved::Unreadable => "The browser’s storage is not answering. Try again.",
            });
        });
    };
    let keep_both =
        || view! { <Button on_press=move || apply(Remedy::KeepBoth)>"Keep both"</Button> };
    let load = primary_button("Load the newer game", move || apply(Remedy::TakeNewer));
    (load, can_keep_both.then(keep_both)).into_any()
}

/// Whether a new release is on offer. Speaks with src/boot/offline.ts through window events.
fn watch_for_updates(storage: Storage) -> RwSignal<bool> {
    let is_offered = RwSignal::new(false);
    window_event_listener_untyped("emberdeep-update-ready", move |_| is_offered.set(true));
    // Another tab has updated, so this one would be served the new build's pictures.
    window_event_listener_untyped("emberdeep-update-taken", move |_| accept_update(storage));
    is_offered
}

fn accept_update(storage: Storage) {
    spawn_local(async move {
        storage.refresh().await;
        if untrack(|| storage.has_unsaved_work()) {
            toast::show(
                "Updating would lose what is not saved. Export it, then close and reopen the game.",
            );
        } else if let Ok(event) = web_sys::Event::new("emberdeep-update-accepted") {
            drop(window().dispatch_event(&event));
        }
    });
}

fn update(is_offered: RwSignal<bool>) -> AnyView {
    let storage = use_storage();
    let actions = view! {
        {primary_button("Update", move || accept_update(storage))}
        <Button on_press=move || is_offered.set(false)>"Later"</Button>
    };
    news("A new release is ready. Your game will carry on where it is.", actions.into_any())
}

fn about_home_screen(place: HomeScreen, untold: RwSignal<Option<HomeScreen>>) -> AnyView {
    let dismiss = move || {
        Note::HomeScreenTold.write("yes");
        untold.set(None);
    };
    news(place.advice(), view! { <Button on_press=dismiss>"Got it"</Button> }.into_any())
}

fn news(text: &'static str, actions: AnyView) -> AnyView {
    view! {
        <div class="save-notice save-notice--news" role="status">
            <Art icon=Icon("sparkles") class="save-notice__icon" />
            <p class="save-notice__text">{text}</p>
            <div class="cluster">{actions}</div>
        </div>
    }
    .into_any()
}

fn primary_button(name: &'static str, on_press: impl Fn() + Send + Sync + 'static) -> AnyView {
    view! {
        <Button on_press tone=Tone::Primary>
            {name}
        </Button>
    }
    .into_any()
}
