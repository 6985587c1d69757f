use emberdeep_rules::Figure;
use leptos::prelude::*;

use crate::components::figure::MonsterFigure;
use crate::screens::board::camera::use_camera;
use crate::screens::board::cards::Seat;
use crate::screens::board::frame::use_framing;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::order::{self, Fit, Strip};
use crate::screens::board::model::selection::Subject;
use crate::screens::board::state::use_board;

/// Every hero and monster in the order that they act, from the hero whose turn it is.
#[component]
pub fn TurnOrder() -> impl IntoView {
    let framing = use_framing();
    let strip = use_board().model(move |situation| Strip::of(situation, framing.frame.get()));
    let places = move || {
        let is_desk = framing.is_desk();
        strip.read().figures.iter().map(|&figure| (figure, is_desk)).collect::<Vec<_>>()
    };
    let place = move |(figure, is_echo)| match figure {
        Figure::Hero(hero) => view! { <Seat hero is_echo /> }.into_any(),
        Figure::Monster(serial) => view! { <FoePlace serial strip /> }.into_any(),
    };
    view! {
        <ol
            class="order"
            class:order--stacked=move || strip.read().fit == Fit::Stacked
            class:order--tight=move || strip.read().fit == Fit::Tight
            style:grid-template-columns=move || strip.read().tracks()
            aria-label="Turn order"
            data-testid="turn-order"
            data-any-time
        >
            <For each=places key=|place| *place children=place />
        </ol>
    }
}

/// A press only picks the monster out on the board, so it needs no button: the list of targets does that for keys.
#[component]
fn FoePlace(serial: u16, strip: Memo<Strip>) -> impl IntoView {
    let (board, figure) = (use_board(), Figure::Monster(serial));
    let foe = board.model(move |situation| order::foe(situation, serial));
    let name = board.model(move |situation| situation.view.words().name_of(figure));
    let twin = board.model(move |situation| situation.twin_number(serial));
    let is_lit = board.selection_model(move |_, selection| selection.focus() == Some(figure));
    let camera = use_camera();
    let pick_out = move |_| {
        board.send(Input::Pick(Subject::Figure(figure)));
        camera.show(untrack(|| board.situation()).view.square_of(figure).as_slice());
    };
    let kind = foe.get_untracked()?.kind;
    let enraged = Signal::derive(move || foe.get().is_some_and(|it| it.is_enraged));
    let bar =
        move || foe.get().map(|it| format!("--full:{}%", it.health * 100 / it.max_health.max(1)));
    Some(view! {
        <li
            class="foe"
            class:foe--villain=kind.is_villain()
            class:foe--half=move || strip.read().halves.contains(&figure)
            class:foe--now=move || foe.get().is_some_and(|it| it.acts_now)
            class:foe--lit=is_lit
            title=name
            on:click=pick_out
        >
            <MonsterFigure kind enraged class="foe__figure" />
            <span class="visually-hidden">{name}", HP "</span>
            {move || twin.get().map(|number| view! { <span class="twin" aria-hidden="true">{number}</span> })}
            <p class="gauge" style=bar>
                {move || foe.get().map(|it| it.health)}
            </p>
        </li>
    })
}
