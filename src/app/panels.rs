//! The dialogs that can be opened from anywhere.

use std::sync::atomic::{AtomicBool, Ordering};

use emberdeep_rules::Card;
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::inspect::InspectDialog;
use crate::components::question::Question;
use crate::components::rehearsal::{at_each_pause, rehearse};
use crate::overlays::{self, Panel};
use crate::platform::late::Late;
use crate::play::use_controller;
use crate::screens::board::SHORTCUTS;
use crate::screens::codex::CodexDialog;
use crate::screens::help::{CreditsDialog, HelpDialog, Topic};
use crate::screens::seats::{PhrasesDialog, SeatsDialog};
use crate::screens::settings::SettingsDialog;
use crate::session::use_session;

static DIALOG: Late<fn(Panel) -> AnyView> = Late::new();

pub fn link() {
    DIALOG.fill(dialog);
}

/// Has Help rehearsed, once its code has come.
pub fn prepare_help() {
    static IS_DONE: AtomicBool = AtomicBool::new(false);
    Effect::new(|| {
        let Some(draw) = DIALOG.if_here() else { return };
        let is_due = || !IS_DONE.swap(true, Ordering::Relaxed);
        at_each_pause(move || rehearse(|| is_due().then(|| draw(Panel::Help))));
    });
}

#[component]
pub fn Panels() -> impl IntoView {
    let dialog = |panel| DIALOG.view(move |draw| draw(panel));
    view! { <For each=overlays::panels key=|panel| *panel children=dialog /> }
}

fn dialog(panel: Panel) -> AnyView {
    let on_close = Callback::new(move |()| overlays::close_panel(panel));
    let help = |topic| view! { <HelpDialog topic shortcuts=SHORTCUTS on_close /> }.into_any();
    match panel {
        Panel::Help => help(Topic::Rules),
        Panel::Cards => help(Topic::Cards),
        Panel::Shortcuts => help(Topic::Keys),
        Panel::Settings => view! { <SettingsDialog on_close /> }.into_any(),
        Panel::Codex => view! { <CodexDialog on_close /> }.into_any(),
        Panel::Credits => view! { <CreditsDialog on_close /> }.into_any(),
        Panel::Card(card) => {
            view! { <InspectDialog card menace=menace(card) on_close /> }.into_any()
        }
        Panel::Seats => view! { <SeatsDialog on_close /> }.into_any(),
        Panel::Phrases => view! { <PhrasesDialog on_close /> }.into_any(),
        Panel::LeaveTutorial => view! { <LeaveTutorial on_close /> }.into_any(),
    }
}

/// How much stronger than its card a monster is in the open game.
fn menace(card: Card) -> Option<String> {
    let Card::Monster(kind) = card else { return None };
    untrack(|| use_controller().with_game(|game| game.view().words().explain_menace(kind)))?
}

#[component]
fn LeaveTutorial(on_close: Callback<()>) -> impl IntoView {
    let session = use_session();
    let leave = move || {
        session.leave();
        on_close.run(());
    };
    let actions = move || view! { <Button tone=Tone::Danger on_press=leave>"Leave"</Button> };
    view! {
        <Question title="Leave the tutorial?" keep="Stay" on_close actions>
            "Your place in it is not kept: next time it starts from the first lesson."
        </Question>
    }
}
