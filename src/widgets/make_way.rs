//! Asks which card makes way for a new one: in a full pack, among five talents, or among the readied powers.

use emberdeep_rules::{Card, StudyCommand};
use leptos::prelude::*;

use crate::components::button::Button;
use crate::components::card_text::rules_line;
use crate::components::dialog::Dialog;
use crate::components::gold::Gold;
use crate::components::offer::Offer;

/// A card that could be given up, and the command that does it.
#[derive(Clone, PartialEq)]
pub struct Sacrifice {
    pub card: Card,
    pub note: Option<String>,
    pub verb: &'static str,
    /// What it brings.
    pub gold: Option<u32>,
    pub blocked: Option<String>,
    pub command: StudyCommand,
}

#[component]
pub fn SacrificeRow(
    choice: Sacrifice,
    #[prop(optional)] default: bool,
    on_choose: Callback<StudyCommand>,
) -> impl IntoView {
    let Sacrifice { card, note, verb, gold, blocked, command } = choice;
    let proceeds = gold.map(|gold| format!(" for {gold} gold")).unwrap_or_default();
    let description = format!("{} {}", rules_line(card), note.clone().unwrap_or_default());
    view! {
        <Offer card note>
            <Button
                class="offer__action"
                label=format!("{verb} {}{proceeds}", card.name())
                attr:aria-description=description
                blocked
                default
                on_press=move || on_choose.run(command.clone())
            >
                {verb}
                " "
                {gold.map(|amount| view! { <Gold amount /> })}
            </Button>
        </Offer>
    }
}

#[component]
pub fn MakeWay(
    title: String,
    lead: String,
    choices: Vec<Sacrifice>,
    /// Only a choice that loses nothing lasting. With none, the default is to cancel.
    default: Option<StudyCommand>,
    on_choose: Callback<StudyCommand>,
    on_close: Callback<()>,
) -> impl IntoView {
    let cancels = default.is_none();
    let row = |choice: Sacrifice| {
        let default = default.as_ref() == Some(&choice.command);
        view! { <SacrificeRow choice default on_choose /> }
    };
    let rows = choices.into_iter().map(row).collect_view();
    let actions = move || view! { <Button default=cancels on_press=on_close>"Cancel"</Button> };
    view! {
        <Dialog title on_close actions class="dialog--station">
            <div class="station">
                <p class="note station__lead">{lead}</p>
                <ul class="offers offers--rows offers--held">{rows}</ul>
            </div>
        </Dialog>
    }
}
