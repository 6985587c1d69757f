//! The foot of a dialog in which things are bought, sold or learned: what was last done, Undo and Done.

use emberdeep_rules::StudyCommand;
use leptos::prelude::*;

use super::planner::Planner;
use crate::components::button::{Button, Tone};
use crate::components::card_text::shown_edition;
use crate::overlays;
use crate::platform::sound::{self, Cue};
use crate::play::use_controller;

/// Gives commands, and remembers the words for the last.
#[derive(Clone, Copy)]
pub struct Ledger {
    planner: Planner,
    told: RwSignal<Option<String>>,
}

impl Ledger {
    pub fn new(planner: Planner) -> Self {
        let (told, overruled) = (RwSignal::new(None), use_controller().company.overruled);
        Effect::watch(move || overruled.track(), move |_, _, _| told.set(None), false);
        Self { planner, told }
    }

    /// Whether the rules accepted it.
    pub fn enter(self, command: StudyCommand, cue: Cue) -> bool {
        let told = command.told(shown_edition());
        let is_done = self.planner.apply(command);
        if is_done {
            sound::play(cue);
            self.told.try_set(told);
            // The next card moves up under the finger, and may have the same name.
            overlays::shield_tap();
        }
        is_done
    }

    fn undoable(self) -> Option<String> {
        self.planner.read(|playthrough| playthrough.undoable()?.told(shown_edition()))
    }

    fn undo(self) {
        let undone = untrack(|| self.undoable());
        if self.planner.apply(StudyCommand::Undo) {
            self.told.set(undone.map(|deed| format!("Undone: {deed}")));
        }
    }
}

#[component]
pub fn UndoButton(ledger: Ledger) -> impl IntoView {
    let blocked = Signal::derive(move || ledger.planner.refusal(StudyCommand::Undo));
    view! {
        <Button
            class="station__undo"
            blocked
            attr:aria-description=move || ledger.undoable().map(|deed| format!("Takes back: {deed}"))
            on_press=move || ledger.undo()
        >
            "Undo"
        </Button>
    }
}

/// `children` stand between the words and the buttons.
#[component]
pub fn LedgerActions(
    ledger: Ledger,
    on_close: Callback<()>,
    /// Said until something has been done.
    #[prop(optional)]
    advice: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <p class="note station__status" role="status">
            {move || ledger.told.get().unwrap_or_else(|| advice.into())}
        </p>
        {children.map(|children| children())}
        <UndoButton ledger />
        <Button tone=Tone::Primary class="station__done" default=true on_press=on_close>
            "Done"
        </Button>
    }
}
