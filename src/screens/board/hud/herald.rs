use emberdeep_rules::MonsterId;
use leptos::prelude::*;

use crate::components::figure::{MonsterFigure, Size};
use crate::screens::board::model::blows::{self, Act};
use crate::screens::board::state::use_board;

/// A villain's entrance, rage and fall, under the dungeon. It takes no press, and fades by itself.
#[component]
pub fn Herald() -> impl IntoView {
    let board = use_board();
    let act =
        board.model(move |situation| blows::act(situation, board.stage.event.read().as_ref()));
    view! { <For each=move || act.get() key=|(_, act)| *act children=banner /> }
}

fn banner((kind, act): (MonsterId, Act)) -> impl IntoView {
    let (class, words) = match act {
        Act::Entrance => ("herald herald--entrance", kind.epithet()),
        Act::Rage => ("herald herald--rage", "is enraged"),
        Act::Fall => ("herald herald--fall", "has fallen"),
    };
    view! {
        <div class=class data-testid="herald" inert>
            {(act == Act::Entrance).then(|| view! { <MonsterFigure kind size=Size::Large class="herald__figure" /> })}
            <p class="herald__words">
                <b class="herald__name">{kind.name()}</b>
                {words}
            </p>
        </div>
    }
}
