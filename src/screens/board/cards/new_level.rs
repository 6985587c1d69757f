use emberdeep_rules::HeroId;
use leptos::prelude::*;

use crate::components::card_text::shown_edition;
use crate::components::portrait::Portrait;
use crate::platform::settings;
use crate::screens::board::model::notices;
use crate::screens::board::state::use_board;

/// Both sides of a hero's card at once, in place of the flip that reduced motion leaves out.
#[component]
pub fn NewLevel() -> impl IntoView {
    let levelled = use_board().stage.levelled;
    let hero = Memo::new(move |_| levelled.get().filter(|_| settings::reduced_motion()));
    move || hero.get().map(notice)
}

/// The same for a mastery, in a sheet that has opened over the line that tells it.
#[component]
pub fn NewMastery() -> impl IntoView {
    let card = use_board().stage.mastered.get_untracked()?;
    let (hero, mastery) = (card.master()?, card.mastery(shown_edition())?);
    Some(view! {
        <div class="new-level" data-testid="new-mastery">
            <Portrait hero class="new-level__portrait" />
            <p class="new-level__headline">{format!("{} masters {}", hero.name(), card.mastery_title())}</p>
            <p class="new-level__gains">{mastery.text}</p>
        </div>
    })
}

fn notice(hero: HeroId) -> impl IntoView {
    let news = use_board().model(move |situation| notices::new_level(situation, hero));
    move || {
        let (headline, gains) = news.get()?;
        Some(view! {
            <div class="new-level" data-testid="new-level">
                <Portrait hero class="new-level__portrait" />
                <p class="new-level__headline">{headline}</p>
                <p class="new-level__gains">{gains}</p>
            </div>
        })
    }
}
