//! A chest's three cards, each with who would get it.

use emberdeep_rules::{Card, Command, HeroId};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::{card_text::rules_line, offer::Offer};
use crate::screens::board::model::input::Input;
use crate::screens::board::model::prompts::Find;
use crate::screens::board::state::Board;
use crate::widgets::deals::TakerChoice;

/// The cards, and the way to name another taker if there is one. None for any other question.
pub fn hoard(
    board: Board,
    finds: Vec<Find>,
    default: Option<Command>,
) -> Option<(AnyView, AnyView)> {
    let first = finds.first()?.card;
    let roster: Vec<HeroId> =
        finds.iter().filter(|it| it.card == first).filter_map(|it| it.taker).collect();
    let best = finds.iter().find(|it| Some(it.command) == default).map(|it| it.card);
    let wanted = RwSignal::new(None);
    let offers = move || {
        let is_shown = |it: &&Find| {
            if wanted.get().is_some() { it.taker == wanted.get() } else { it.is_suggested }
        };
        finds
            .iter()
            .filter(is_shown)
            .map(|it| offer(board, Some(it.card) == best, it.clone()))
            .collect_view()
    };
    let choice = view! { <TakerChoice roster wanted /> };
    Some((view! { <ul class="offers">{offers}</ul> }.into_any(), choice.into_any()))
}

fn offer(
    board: Board,
    default: bool,
    Find { command, card, taker, text, .. }: Find,
) -> impl IntoView {
    let card = Card::Treasure(card);
    let description = format!("{} {text}", rules_line(card));
    view! {
        <Offer card taker note=text>
            <Button
                tone=if default { Tone::Primary } else { Tone::Plain }
                class="offer__action"
                label=format!("Take {}", card.name())
                attr:aria-description=description
                default
                on_press=move || board.send(Input::Play(command))
            >
                "Take"
            </Button>
        </Offer>
    }
}
