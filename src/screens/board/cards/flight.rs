//! A consumable that turns over beside the fallen monster and flies to its hero.

use emberdeep_rules::{Card, Event, Figure, Prompt, Square, TreasureId};
use leptos::prelude::*;

use crate::components::card_frame::CardThumb;
use crate::platform::settings;
use crate::play::CaptionKind;
use crate::screens::board::model::geometry::placed;
use crate::screens::board::model::prompts::unasked_taker;
use crate::screens::board::state::{Board, use_board};

/// Where the card that this event draws will fly to, if it is given without asking. Nothing is tracked.
pub fn flight_end(board: Board, event: &Event) -> Option<(TreasureId, Square)> {
    let Event::TreasureDrawn { card } = *event else { return None };
    untrack(|| {
        let situation = board.situation();
        // A chest's card has been given already.
        let is_waiting =
            board.controller.with_game(|game| matches!(game.prompt(), Prompt::Treasure { .. }))
                == Some(true);
        let is_unasked =
            settings::current().gives_consumables && is_waiting && !board.controller.is_watching();
        let hero = unasked_taker(&situation, card).filter(|_| is_unasked)?;
        Some((card, situation.view.square_of(Figure::Hero(hero))?))
    })
}

#[component]
pub fn Flight() -> impl IntoView {
    let board = use_board();
    let flight = Memo::new(move |_| flight_end(board, board.stage.event.read().as_ref()?));
    move || {
        let (card, to) = flight.get()?;
        let captions = board.stage.captions.read_untracked();
        let fallen = captions.iter().rfind(|it| matches!(it.kind, CaptionKind::Fallen(_)));
        let from = fallen.map_or(to, |caption| caption.square);
        let style = format!("{};--to-x:{};--to-y:{}", placed(from), to.x - from.x, to.y - from.y);
        Some(view! {
            <div class="caption flight" style=style data-testid="flight">
                <CardThumb card=Card::Treasure(card) />
                <span class="flight__name">{card.name()}</span>
            </div>
        })
    }
}
