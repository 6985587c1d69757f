use emberdeep_rules::{Event, Outcome};
use leptos::prelude::*;

use super::flight::flight_end;
use super::hero_card::HeroCard;
use super::hero_card_flip::HeroCardFlip;
use crate::components::card_frame::CardFrame;
use crate::components::treasure_card::TreasureCard;
use crate::screens::board::state::use_board;

/// The events that take over the screen: a treasure turning over, a hero's card flipping, the end.
#[component]
pub fn Spotlight() -> impl IntoView {
    let board = use_board();
    let stage = board.stage;
    let takes_over = move |event: &Event| {
        matches!(
            event,
            Event::TreasureDrawn { .. }
                | Event::LeveledUp { .. }
                | Event::Mastered { .. }
                | Event::Ended { .. }
        ) && flight_end(board, event).is_none()
    };
    let event = Memo::new(move |_| stage.event.get().filter(takes_over));
    move || event.get().map(|event| draw(event).into_any())
}

fn draw(event: Event) -> Option<impl IntoView> {
    // A treasure turns over where its sheet is about to rise.
    let is_low = matches!(event, Event::TreasureDrawn { .. } | Event::Mastered { .. });
    let is_mastery = matches!(event, Event::Mastered { .. });
    let (cry, card) = match event {
        Event::TreasureDrawn { card } => {
            let turning = view! {
                <div class="flip">
                    <div class="flip__card">
                        <div class="flip__side flip__side--front card-back"></div>
                        <div class="flip__side">
                            <TreasureCard card />
                        </div>
                    </div>
                </div>
            };
            ("Treasure!".to_owned(), Some(turning.into_any()))
        }
        Event::Mastered { card, .. } => {
            let side = |mastered| view! { <CardFrame card rules=Vec::new() mastered /> }.into_any();
            let turning = view! { <HeroCardFlip front=side(false) back=side(true) /> };
            ("Mastered!".to_owned(), Some(turning.into_any()))
        }
        Event::LeveledUp { hero } => {
            let card = view! {
                <div class="full-card">
                    <HeroCard hero />
                </div>
            };
            (format!("{} is Level 2", hero.name()), Some(card.into_any()))
        }
        Event::Ended { outcome: Outcome::Victory } => ("The deed is done".into(), None),
        Event::Ended { outcome: Outcome::Retreat } => ("The party turns back".into(), None),
        Event::Ended { .. } => ("Darkness falls".into(), None),
        _ => return None,
    };
    let card = card.map(|card| {
        view! {
            <div class="spotlight__card">
                <span class="glory"></span>
                {card}
            </div>
        }
    });
    Some(view! {
        <div class="spotlight" class:spotlight--low=is_low class:spotlight--mastery=is_mastery data-testid="spotlight">
            <p class="spotlight__cry">{cry}</p>
            {card}
        </div>
    })
}
