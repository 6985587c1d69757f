use leptos::prelude::*;

use crate::components::portrait::Portrait;
use crate::platform::settings;
use crate::screens::board::model::notices;
use crate::screens::board::state::use_board;

/// Both sides of a hero's card at once, in place of the flip that reduced motion leaves out.
#[component]
pub fn NewLevel() -> impl IntoView {
    let board = use_board();
    let news = board.model(move |situation| {
        let hero = board.stage.levelled.get().filter(|_| settings::reduced_motion())?;
        Some((hero, notices::new_level(situation, hero)?))
    });
    move || {
        let (hero, (headline, gains)) = news.get()?;
        Some(view! {
            <div class="new-level" data-testid="new-level">
                <Portrait hero class="new-level__portrait" />
                <p class="new-level__headline">{headline}</p>
                <p class="new-level__gains">{gains}</p>
            </div>
        })
    }
}
