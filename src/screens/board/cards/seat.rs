use emberdeep_rules::{Figure, HeroId};
use leptos::prelude::*;

use super::hero_card::HeroCard;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::order;
use crate::screens::board::state::use_board;

/// A hero's card in a list, with the loss that they can expect. A press opens it, or aims a readied power at them.
#[component]
pub fn Seat(
    hero: HeroId,
    /// The card is also shown in full elsewhere, and that one is for keys and screen readers.
    #[prop(optional)]
    is_echo: bool,
) -> impl IntoView {
    let board = use_board();
    let is_active = board.model(move |situation| situation.view.active() == hero);
    let is_lit = board.selection_model(move |_, it| it.focus() == Some(Figure::Hero(hero)));
    let loss = board.model(move |situation| order::loss(situation, hero));
    let tag = move || {
        let health = Some(loss.get().health).filter(|health| *health > 0)?;
        Some(view! {
            <p class="seat__loss">
                <span class="visually-hidden">"Expected loss "</span>
                {format!("−{health}")}
            </p>
        })
    };
    let open = (!is_echo).then(|| {
        let label = format!("{}’s card and pack", hero.name());
        view! { <button type="button" class="seat__open" aria-label=label></button> }
    });
    view! {
        <li
            class="seat"
            class:seat--wide=move || !is_echo && is_active.get()
            class:seat--lit=is_lit
            style:--loss=move || format!("{}%", loss.get().percent)
            aria-current=move || is_active.get().then_some("true")
            data-hero=hero.key()
            data-testid=(!is_echo).then(|| format!("hero-card-{}", hero.key()))
            on:click=move |_| board.send(Input::PressHeroCard(hero))
        >
            <HeroCard hero />
            {tag}
            {open}
        </li>
    }
}
