use emberdeep_rules::{Order, Playthrough, Shelf, StudyCommand};
use leptos::prelude::*;

use super::deals::{Deals, TakerChoice, is_safe};
use super::planner::Planner;
use crate::components::button::Button;
use crate::components::card_text::shown_edition;
use crate::components::dialog::Dialog;
use crate::components::toast;
use crate::platform::sound::{self, Cue};

/// Whether the rules allowed it.
fn take(planner: Planner, command: StudyCommand) -> bool {
    let news = command.told(shown_edition()).unwrap_or_default();
    let is_taken = planner.apply(command);
    if is_taken {
        sound::play(Cue::Treasure);
        // Once the dialog has gone, or the toast would go with it.
        request_animation_frame(move || toast::show(&news));
    }
    is_taken
}

/// The relics that are waiting. It closes when one is taken.
#[component]
pub fn RelicOffer(planner: Planner, on_close: Callback<()>) -> impl IntoView {
    let wanted = RwSignal::new(None);
    let on_accept = Callback::new(move |command| {
        if take(planner, command) {
            on_close.try_run(());
        }
    });
    let leads =
        untrack(|| planner.deals(Shelf::Relics, None).into_iter().any(|it| is_safe(planner, it)));
    let actions = move || {
        view! {
            <p class="note station__status">"Take one, and the others are gone."</p>
            <Button default=!leads on_press=on_close>"Later"</Button>
        }
    };
    view! {
        <Dialog title="Choose a relic" on_close actions class="dialog--station">
            <div class="station">
                <Deals planner from=Shelf::Relics wanted on_accept upright=true leads />
                <TakerChoice roster=untrack(|| planner.roster()) wanted />
            </div>
        </Dialog>
    }
}

/// The relics that a victory earns, as they will stand once the party has left by `way_out`. Taking one leaves.
pub fn relics_won(playthrough: &Playthrough, way_out: impl Into<Order>) -> Option<AnyView> {
    let (mut afterwards, way_out) = (playthrough.clone(), way_out.into());
    afterwards.apply(way_out.clone()).ok()?;
    afterwards.relic_offer().first()?;
    let open = Planner::of_open_playthrough();
    let on_accept = Callback::new(move |command| {
        if open.apply(way_out.clone()) {
            take(open, command);
        }
    });
    let (planner, wanted) =
        (Planner::of_draft(RwSignal::new(Some(afterwards))), RwSignal::new(None));
    let choice = view! {
        <section class="station result__relics" aria-label="Relics">
            <h2 class="eyebrow">"Take one relic, or choose later"</h2>
            <Deals planner from=Shelf::Relics wanted on_accept />
            <TakerChoice roster=untrack(|| planner.roster()) wanted />
        </section>
    };
    Some(choice.into_any())
}
