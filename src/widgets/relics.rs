use emberdeep_rules::{HeroId, Shelf, TreasureId};
use leptos::prelude::*;

use super::deal::Deal;
use super::deals::{DealOffer, TakerChoice};
use super::planner::Planner;
use crate::components::button::Button;
use crate::components::dialog::Dialog;
use crate::components::toast;
use crate::platform::sound::{self, Cue};

/// The relics that are waiting. It closes when one is taken.
#[component]
pub fn RelicOffer(planner: Planner, on_close: Callback<()>) -> impl IntoView {
    let on_accept = Callback::new(move |deal| {
        if take_relic(planner, deal) {
            on_close.try_run(());
        }
    });
    let has_no_room = untrack(|| deals(planner, None)).iter().all(|deal| deal.refusal.is_some());
    let actions = move || {
        view! {
            <p class="note station__status">"Take one, and the others are gone."</p>
            <Button default=has_no_room on_press=on_close>"Later"</Button>
        }
    };
    view! {
        <Dialog title="Choose a relic" on_close actions>
            <RelicChoices planner on_accept in_dialog=true />
        </Dialog>
    }
}

fn deals(planner: Planner, wanted: Option<HeroId>) -> Vec<Deal> {
    planner.read(|campaign| {
        let deal = |card: &TreasureId| Deal::new(campaign, *card, wanted, Shelf::Relics);
        campaign.relic_offer().iter().filter_map(deal).collect()
    })
}

/// Whether the rules allowed it.
pub fn take_relic(planner: Planner, Deal { card, hero, command, .. }: Deal) -> bool {
    let is_taken = planner.apply(command);
    if is_taken {
        sound::play(Cue::Treasure);
        // Once the dialog has gone, or the toast would go with it.
        let news = format!("{} takes {}.", hero.name(), card.name());
        request_animation_frame(move || toast::show(&news));
    }
    is_taken
}

#[component]
pub fn RelicChoices(
    planner: Planner,
    on_accept: Callback<Deal>,
    /// Draws them large, and makes the first that can be taken the default action.
    #[prop(optional)]
    in_dialog: bool,
) -> impl IntoView {
    let wanted = RwSignal::new(None);
    let offers = move || {
        let deals = deals(planner, wanted.get());
        let first = deals.iter().position(|deal| in_dialog && deal.refusal.is_none());
        let offer = |(index, deal)| {
            let default = first == Some(index);
            view! { <DealOffer deal verb="Take" default on_accept /> }
        };
        deals.into_iter().enumerate().map(offer).collect_view()
    };
    view! {
        <div class="station">
            <ul class="offers" class=("offers--rows", !in_dialog)>{offers}</ul>
            <TakerChoice planner wanted />
        </div>
    }
}
