//! The dialogs that the Study opens.

use std::sync::atomic::{AtomicUsize, Ordering};

use emberdeep_rules::HeroId;
use leptos::prelude::*;

use super::record::RecordDialog;
use crate::components::button::{Button, Tone};
use crate::components::dialog::Dialog;
use crate::components::rehearsal::rehearse;
use crate::platform::late::Late;
use crate::widgets::attribute_upgrade::AttributeUpgrade;
use crate::widgets::party_picker::{DifficultyPicker, HeroChoices, TurnOrder};
use crate::widgets::planner::Planner;
use crate::widgets::{
    packs::Packs, powers::Powers, relics::RelicOffer, shop::Shop, talents::Talents,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Station {
    Attributes(HeroId),
    Talents(HeroId),
    Powers(HeroId),
    Packs(HeroId),
    Shop,
    Relic,
    Party,
    Record,
}

type Draw = fn(Planner, Station, Callback<()>) -> AnyView;

static DRAW: Late<Draw> = Late::new();
static REHEARSE: Late<fn(Planner)> = Late::new();

pub fn link() {
    DRAW.fill(draw);
    REHEARSE.fill(rehearse_each);
}

/// Has the stations rehearsed, once their code has come.
pub fn prepare(planner: Planner) {
    Effect::new(move || {
        if let Some(rehearse) = REHEARSE.if_here() {
            rehearse(planner);
        }
    });
}

fn rehearse_each(planner: Planner) {
    /// Once is enough for as long as the page is open.
    static DONE: AtomicUsize = AtomicUsize::new(0);
    rehearse(move || {
        let hero = untrack(|| planner.party()).first().copied()?;
        let stations = [
            Station::Attributes(hero),
            Station::Talents(hero),
            Station::Shop,
            Station::Powers(hero),
            Station::Packs(hero),
            Station::Party,
            Station::Record,
        ];
        let station = *stations.get(DONE.fetch_add(1, Ordering::Relaxed))?;
        Some(untrack(|| draw(planner, station, Callback::new(|()| ()))))
    });
}

pub fn dialog(planner: Planner, station: Station, on_close: Callback<()>) -> AnyView {
    DRAW.view(move |draw| draw(planner, station, on_close))
}

fn draw(planner: Planner, station: Station, on_close: Callback<()>) -> AnyView {
    match station {
        Station::Attributes(hero) => {
            view! { <AttributeUpgrade planner hero on_close /> }.into_any()
        }
        Station::Powers(hero) => view! { <Powers planner hero on_close /> }.into_any(),
        Station::Packs(hero) => view! { <Packs planner hero on_close /> }.into_any(),
        Station::Talents(hero) => view! { <Talents planner hero on_close /> }.into_any(),
        Station::Shop => view! { <Shop planner on_close /> }.into_any(),
        Station::Relic => view! { <RelicOffer planner on_close /> }.into_any(),
        Station::Record => view! { <RecordDialog planner on_close /> }.into_any(),
        Station::Party => view! {
            <Dialog
                title="The party"
                on_close
                actions=move || {
                    view! {
                        <Button tone=Tone::Primary default=true on_press=on_close>
                            "Done"
                        </Button>
                    }
                }
            >
                <div class="stack">
                    <div class="party__options">
                        <DifficultyPicker planner />
                        <TurnOrder planner />
                    </div>
                    <HeroChoices planner />
                </div>
            </Dialog>
        }
        .into_any(),
    }
}
