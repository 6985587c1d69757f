//! What stands in place of the actions while somebody else plays.

use emberdeep_rules::{HeroId, Question};
use leptos::prelude::*;

use crate::components::card_frame::CardThumb;
use crate::components::card_text::rules_line;
use crate::components::inspect::inspect;
use crate::components::portrait::Portrait;
use crate::screens::board::model::speech;
use crate::screens::board::state::{Board, use_board};

#[component]
pub fn Onlook() -> impl IntoView {
    let board = use_board();
    let controller = board.controller;
    let other = board.model(move |situation| {
        let asked = situation.overheard.as_ref().map(|(hero, _)| *hero);
        let hero = asked.unwrap_or(situation.view.active());
        let is_shared = controller.has_company() && !controller.is_watching();
        (is_shared && !controller.holds(hero)).then_some(hero)
    });
    move || other.get().map(|hero| untrack(|| onlook(board, hero)))
}

fn onlook(board: Board, hero: HeroId) -> AnyView {
    let aim = board.controller.company.aim;
    let question = board.model(|situation| situation.overheard.clone().map(|(_, it)| it));
    let doing = board.model(move |situation| {
        let is_turn = !situation.is_animating && situation.overheard.is_none();
        aim.get().filter(|_| is_turn).map(|command| speech::command(situation, command))
    });
    view! {
        {move || question.get().map(overheard)}
        <div class="onlook" data-hero=hero.key() data-testid="onlook" data-any-time>
            <Portrait hero class="onlook__portrait" />
            <p class="onlook__words">
                <b class="onlook__who">{format!("The bot plays {}", hero.name())}</b>
                <span class="clamped" data-testid="aim">
                    {move || doing.get().or_else(|| question.read().as_ref().map(choices))}
                </span>
            </p>
        </div>
    }
    .into_any()
}

/// The card that the question is about, in the line's place. A press opens it.
fn overheard(Question { title, card, lead, finds, .. }: Question) -> AnyView {
    let found: Vec<&str> = finds.iter().map(|find| find.card.name()).collect();
    let (name, text) = match card {
        Some(card) => (card.name().to_owned(), rules_line(card)),
        None if found.is_empty() => (title, lead.unwrap_or_default()),
        None => (title, found.join(" · ")),
    };
    view! {
        <p class="telling overheard" data-testid="overheard" on:click=move |_| card.into_iter().for_each(inspect)>
            {card.map(|card| view! { <CardThumb card /> })}
            <span class="clamped"><b class="telling__name">{name}</b>" "{text}</span>
        </p>
    }
    .into_any()
}

fn choices(question: &Question) -> String {
    let answers = question.entries.iter().chain(&question.buttons);
    let labels: Vec<&str> = answers.map(|answer| answer.label.as_str()).collect();
    if labels.is_empty() { "Choosing".into() } else { format!("Choosing: {}", labels.join(" · ")) }
}
