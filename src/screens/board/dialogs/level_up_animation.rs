use emberdeep_rules::{Command, HeroId, LEVEL_UP_COST, Prompt, Stats};
use leptos::prelude::*;

use crate::components::button::{Button, Tone};
use crate::components::{dialog::Dialog, portrait::Portrait};
use crate::screens::board::cards::Die;
use crate::screens::board::model::input::Input;
use crate::screens::board::model::notices;
use crate::screens::board::model::speech::signed;
use crate::screens::board::state::use_board;
use crate::widgets::coach::Coach;

/// A level-up that a table has gone on from.
pub fn in_passing(news: Prompt) -> AnyView {
    let Prompt::LevelUp { hero, before, after, xp } = news else { return ().into_any() };
    view! { <LevelUpAnimation hero before after xp /> }.into_any()
}

/// The level-up dialog. `xp` is what the party holds before it pays.
#[component]
pub fn LevelUpAnimation(hero: HeroId, before: Stats, after: Stats, xp: i32) -> impl IntoView {
    let board = use_board();
    let critical = format!("Critical attacks deal {} damage!", signed(after.critical_bonus));
    let gains = notices::gains(&before, &after).map(|(name, before, after)| {
        view! {
            <li class="level-up__gain">
                <span>{name}": "</span>
                <span>{before}</span>
                " → "
                <b>{after}</b>
            </li>
        }
    });
    let class = match untrack(|| board.situation()).lesson {
        Some(_) => "dialog--narrow level-up level-up--taught",
        None => "dialog--narrow level-up",
    };
    let left = xp - LEVEL_UP_COST;
    let go_on = move || {
        if board.controller.company.level_up.write().take().is_none() {
            board.send(Input::Play(Command::Continue));
        }
    };
    let actions = move || {
        view! {
            <Button tone=Tone::Gold default=true on_press=go_on>
                "Continue"
            </Button>
            <p class="level-up__spent">{format!("XP: {left} ({LEVEL_UP_COST} XP spent)")}</p>
        }
    };
    view! {
        <Dialog title="Natural 20! Level Up!" class actions>
            <Coach />
            <p class="level-up__xp">{format!("XP: {xp}")}</p>
            <div class="level-up__stage" data-hero=hero.key()>
                <div class="level-up__medal">
                    <span class="glory"></span>
                    <Portrait hero class="level-up__portrait" />
                    <Die face=Some(20) />
                </div>
                <div class="level-up__words">
                    <p class="level-up__cry">"Level up!"</p>
                    <p class="level-up__news">{format!("{} advances to Level 2!", hero.name())}</p>
                    <ul class="level-up__gains">{gains}</ul>
                    <p class="level-up__critical">{critical}</p>
                </div>
            </div>
        </Dialog>
    }
}
